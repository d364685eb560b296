import type { Source } from '../source/syntax.js';
import { boundBy, declaredBy, isVariable, parametersOf, partsOfCall } from '../source/names.js';
import { contains, type Node } from '../source/tree.js';
import type { Dialect, Variable } from '../languages/dialect.js';

const LIST_TYPE = /\[|string|vector|list|stack|queue|deque/i;
const LIST_VALUE =
  /^(\[|list\(|deque\(|new Array|Array\()|\.(split|match|findall|map|filter|replace|slice)\(/;
const TEXT_METHOD = /^(len|enumerate|list)$/;

/** The variables that an edit may use at a place, sorted by how the code itself uses them. */
export class Scope {
  private readonly declarations: { name: Node; type: string; within: Node }[];
  private readonly listNames = new Set<string>();
  private readonly indexNames = new Set<string>();

  constructor(
    readonly source: Source,
    readonly dialect: Dialect,
  ) {
    const nodes = source.root.walk();
    this.declarations = nodes.flatMap((node) => {
      if (node.kind === 'class') return [];
      if (node.kind === 'function')
        return parametersOf(node).flatMap((one) => declare(boundBy(one), one, node));
      const isWide = !dialect.hasBraces || node.hasToken('var');
      const within = isWide
        ? node.enclosing('function')
        : node.kind === 'loop'
          ? node
          : node.parent;
      return declare(declaredBy(node), node, within ?? source.root);
    });
    for (const node of nodes) this.learnFrom(node);
  }

  variablesAt(place: Node): Variable[] {
    const visible = this.declarations.filter(
      ({ name, within }) =>
        contains(within, place) && (name.end <= place.start || !name.enclosing('function')),
    );
    return [
      ...new Map(visible.map(({ name, type }) => [name.text, { name: name.text, type }])).values(),
    ];
  }

  listsAt(place: Node): Variable[] {
    return this.variablesAt(place).filter((one) => this.isList(one));
  }

  /** Whatever is no list. Without types, there is no telling a number from a character. */
  scalarsAt(place: Node): Variable[] {
    return this.variablesAt(place).filter((one) => !this.isList(one));
  }

  indexesAt(place: Node): Variable[] {
    return this.scalarsAt(place).filter(({ name }) => this.indexNames.has(name));
  }

  private isList({ name, type }: Variable): boolean {
    return LIST_TYPE.test(type) || this.listNames.has(name);
  }

  private learnFrom(node: Node): void {
    const addList = (list: Node | undefined): unknown => list && this.listNames.add(list.text);
    const addIndexes = (within: readonly Node[]): void => {
      for (const name of within.flatMap((one) => one.walk()).filter(isVariable))
        this.indexNames.add(name.text);
    };
    if (node.kind === 'element') {
      addList(node.children[0]);
      addIndexes(node.children.slice(1));
    } else if (node.kind === 'call') {
      const { receiver, name, args } = partsOfCall(node);
      if (TEXT_METHOD.test(name)) addList(args[0]);
      if (/^(charAt|get|at|substring|substr|slice)$/.test(name)) addIndexes(args);
      if (/^(charAt|push|append|split|match|replace|slice|forEach|map)$/.test(name))
        addList(receiver);
      // The second parameter of a callback is its position.
      if (args[0]?.kind === 'function' && name !== 'reduce')
        addIndexes(parametersOf(args[0]).slice(1, 2));
    } else if (node.kind === 'loop') {
      const over = node.get('right', 'value');
      if (over?.kind === 'name') addList(over);
      if (/^(range|enumerate)\(/.test(over?.text ?? ''))
        addIndexes(boundBy(node.get('left')).slice(0, 1));
    } else if (
      node.kind === 'update' ||
      (node.kind === 'assignment' && /\+= ?1$/.test(node.text))
    ) {
      addIndexes(node.children.slice(0, 1));
    } else if (node.kind === 'declarator' || node.kind === 'assignment') {
      if (LIST_VALUE.test(node.get('value', 'right')?.text ?? '')) addList(node.children[0]);
    }
  }
}

function declare(names: readonly Node[], declaration: Node, within: Node): Scope['declarations'] {
  const type = declaration.get('type')?.text ?? '';
  return names
    .filter((name) => name.parent!.get('value')?.kind !== 'function')
    .map((name) => ({
      name,
      within,
      type: /^\S+\s*\[/.test(name.parent!.text) ? `${type}[]` : type,
    }));
}
