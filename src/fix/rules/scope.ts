import type { List } from '../../languages/idioms.js';
import { holderOf, isVariable, partsOfCall, targetsOf } from '../../syntax/names.js';
import type { Source } from '../../syntax/syntax.js';
import { contains, type Node } from '../../syntax/tree.js';
import { Variables, type Variable } from '../../syntax/variables.js';
import type { Execution } from '../../trace/lead/execution.js';
import { readValue, type Value } from '../../trace/record/values.js';

/** A count of throws stays below this, and a position in the game does not. */
const MOST_COUNTED = 4;

/** The variables that an edit may use at a place, sorted by what they were seen to hold. */
export class Scope {
  readonly variables: Variables;
  private readonly seen = new Map<Node, Map<string, Value>>();
  /** The names that stand in an index, that a loop sets, or that go up by one. */
  private readonly steppers = new Set<string>();

  constructor(
    source: Source,
    readonly plays: readonly Execution[],
  ) {
    this.variables = new Variables(source.root);
    for (const { writes: changes } of plays.flatMap(({ events }) => events)) {
      for (const { variable, value } of changes) {
        const values = this.seen.get(variable.at) ?? new Map<string, Value>();
        if (!values.has(value)) this.seen.set(variable.at, values.set(value, readValue(value)));
      }
    }
    for (const name of source.root.walk().flatMap(steppersIn)) this.steppers.add(name.text);
  }

  /** The variable that a name means, if it holds several things. */
  listOf(name: Node | undefined): List | undefined {
    const variable = name?.kind === 'name' ? this.variables.meantBy(name) : undefined;
    return variable && this.asList(variable);
  }

  asList(variable: Variable): List | undefined {
    const { name, type } = variable;
    const values = this.valuesOf(variable);
    if (values.some((value) => isText(value) && value.word!.length > 1))
      return { name, type, holds: 'text' };
    const lists = values.filter(({ text, word }) => word === null && !text.startsWith('{'));
    const texts = lists.flatMap(({ items }) => items.map(({ value }) => value)).filter(isText);
    if (lists.length === 0) return undefined;
    if (texts.length === 0) return { name, type, holds: 'numbers' };
    return { name, type, holds: /\bchar|Character/.test(type) ? 'characters' : 'texts' };
  }

  listsAt(place: Node): List[] {
    return this.variables.visibleAt(place).flatMap((variable) => this.asList(variable) ?? []);
  }

  scoresAt(place: Node): List[] {
    return this.listsAt(place).filter(({ holds }) => holds === 'numbers');
  }

  /** The game itself, and its copies as characters or tokens. */
  gamesAt(place: Node): List[] {
    const games = this.having(place, (value) => /^(.+[SDT]){3}[*#]?\W*$/.test(joined(value)));
    return games.flatMap((variable) => this.asList(variable) ?? []);
  }

  numbersAt(place: Node): Variable[] {
    return this.having(place, isNumber);
  }

  /** The variables that hold one piece of the game. */
  piecesAt(place: Node): Variable[] {
    return this.having(place, (value) => isText(value) && /^[\dSDT*#]{1,4}$/.test(value.word!));
  }

  /** The numbers that go through a list. */
  indexesAt(place: Node): Variable[] {
    return this.numbersAt(place).filter(({ name }) => this.steppers.has(name));
  }

  /** Those of the indexes that go through the game, and not through its three throws. */
  positionsAt(place: Node): Variable[] {
    return this.indexesAt(place).filter((index) =>
      this.valuesOf(index).some(({ word }) => Number(word) >= MOST_COUNTED),
    );
  }

  countersAt(place: Node): Variable[] {
    const positions = this.positionsAt(place);
    return this.indexesAt(place).filter((index) => !positions.includes(index));
  }

  /** The statements among these that were seen to change a variable, or that assign it. */
  writersOf(variable: Variable, statements: readonly Node[]): Node[] {
    const seen = this.plays
      .flatMap(({ events }) => events)
      .filter(({ writes: changes }) => changes.some((change) => change.variable.at === variable.at))
      .map(({ probe }) => probe.node);
    const assigns = (node: Node): boolean =>
      targetsOf(node).some((target) => holderOf(target)?.text === variable.name);
    return statements.filter(
      (one) => one.walk().some(assigns) || seen.some((node) => contains(one, node)),
    );
  }

  private having(place: Node, isOfKind: (value: Value) => boolean): Variable[] {
    return this.variables.visibleAt(place).filter((one) => this.valuesOf(one).some(isOfKind));
  }

  private valuesOf({ at }: Variable): Value[] {
    return [...(this.seen.get(at)?.values() ?? [])];
  }
}

function isText({ text }: Value): boolean {
  return /^["']/.test(text);
}

function isNumber({ text }: Value): boolean {
  return /^-?\d+(\.0)?$/.test(text);
}

function joined({ word, items }: Value): string {
  return word ?? items.map(({ value }) => value.word ?? '\n').join('');
}

function steppersIn(node: Node): Node[] {
  const namesIn = (parts: readonly Node[]): Node[] =>
    parts.flatMap((part) => part.walk()).filter(isVariable);
  if (node.kind === 'element') return namesIn(node.children.slice(1));
  if (node.kind === 'update' || (node.kind === 'assignment' && /\+= ?[12]$/.test(node.text)))
    return namesIn(node.children.slice(0, 1));
  if (
    node.kind === 'loop' &&
    /^(range|enumerate)\(|\.\.[.<]|enumerated|indices/.test(node.get('right')?.text ?? '')
  )
    return namesIn(node.children.slice(0, 1)).slice(0, 1);
  if (node.kind !== 'call') return [];
  const { name, args } = partsOfCall(node);
  if (/^(charAt|get|at|substring|substr|slice)$/.test(name)) return namesIn(args);
  // The second parameter of a callback is its position.
  const parameters = name === 'reduce' ? [] : (args[0]?.get('parameters')?.children ?? []);
  return namesIn(parameters.slice(1, 2));
}
