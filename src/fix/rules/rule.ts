import type { Idioms, List } from '../../languages/idioms.js';
import { operatorOf } from '../../syntax/conditions.js';
import { replace } from '../../syntax/edit.js';
import { isVariable, loopVariables, parametersOf, partsOfCall } from '../../syntax/names.js';
import { contains, isStatement, type Node } from '../../syntax/tree.js';
import type { Scope } from './scope.js';
import { statementsOf, type Patch, type Writer } from './writer.js';

/** What each kind of edit works with. */
export interface Kit {
  readonly scope: Scope;
  readonly writer: Writer;
  readonly idioms: Idioms;
}

/** A value to put in a node's place, or a whole list of edits. */
export type Change = string | readonly Patch[];

/** An expression, and the edits that it needs in order to exist. */
export interface Made {
  readonly text: string;
  readonly edits: readonly Patch[];
}

export function operatorText(node: Node): string {
  return operatorOf(node)?.text ?? '';
}

export function isSimple(node: Node): boolean {
  return isStatement(node) && node.hasKind('simple', 'update', 'jump');
}

/** The nodes of a function that are like this one, if this is the first of them. */
export function twinsOf(node: Node, isAlike: (other: Node) => boolean): Node[] {
  const outer = node.ancestors().findLast(({ kind }) => kind === 'function');
  const twins = outer?.walk().filter(isAlike) ?? [];
  return twins[0] === node ? twins : [];
}

/** The innermost loop around a node, or the callback that stands for one. */
export function loopAround(node: Node): Node | undefined {
  const outer = node.ancestors().find((one) => one.hasKind('loop', 'function'));
  return outer?.kind === 'loop' || outer?.parent!.field === 'arguments' ? outer : undefined;
}

/** Where the code is in the list that it goes through. A loop without an index is given one. */
export function indexesAt(node: Node, kit: Kit): Made[] {
  const loop = loopAround(node);
  const indexes = kit.scope.indexesAt(node);
  const hasOwn =
    loop && indexes.some(({ at }) => contains(loop, at) && !contains(loop.get('body')!, at));
  const existing = indexes.map(({ name }) => ({ text: name, edits: [] }));
  return [...existing, ...(loop && !hasOwn ? numbered(loop, kit) : [])];
}

function numbered(loop: Node, { scope, writer, idioms }: Kit): Made[] {
  const text = writer.unusedName(loop.enclosing('function') ?? loop, 'i', 'index', 'position');
  if (loop.kind === 'function') {
    const [item, other] = parametersOf(loop);
    if (!item || other) return [];
    const both = `${item.text}, ${text}`;
    return [{ text, edits: [replace(item, item.parent === loop ? `(${both})` : both)] }];
  }
  const [item, over] = [loop.get('left', 'item', 'name', 'declarator'), loop.get('right', 'value')];
  if (!item || !over) return [];
  if (idioms.numbered) {
    const [sets, goesOver] = idioms.numbered(text, item.text, over.text);
    return [{ text, edits: [replace(item, sets), replace(over, goesOver)] }];
  }
  const list = scope.listOf(over.walk().find(isVariable));
  const [first] = statementsOf(loop.get('body')!);
  const open = loop.tokens.find((token) => token.text === '(');
  if (!list || !first || !open) return [];
  const head = `${idioms.declareNumber(text)}; ${text} < ${idioms.length(list)}; ${idioms.increment(text)}`;
  const declaration = writer.source.text.slice(open.end, item.end).trim();
  const reading = `${declaration} = ${idioms.item(list, text)}${writer.end}`;
  return [
    {
      text,
      edits: [replace({ start: open.end, end: over.end }, head), writer.before(first, reading)],
    },
  ];
}

/** Whatever goes up by one with each throw: a list's length, a counter, or else a new counter. */
export function countsAt(node: Node, kit: Kit): Made[] {
  const { scope, idioms } = kit;
  const isFixed = ({ type }: List): boolean => /\w\s*\[|^array/.test(type);
  const lengths = scope.scoresAt(node).filter((list) => !isFixed(list));
  const texts = [
    ...lengths.map((list) => idioms.length(list)),
    ...scope.countersAt(node).map(({ name }) => name),
  ];
  return [...texts.map((text) => ({ text, edits: [] })), ...newCounters(node, kit)];
}

function newCounters(node: Node, { scope, writer, idioms }: Kit): Made[] {
  const loop = loopAround(node);
  const body = loop?.get('body');
  const [first] = body ? statementsOf(body) : [];
  const whole = loop && [loop, ...loop.ancestors()].find(isStatement);
  if (!loop || !first || !whole) return [];
  const text = writer.unusedName(loop.enclosing('function') ?? loop, 'thrown', 'throwsRead');
  const items = loop.kind === 'loop' ? loopVariables(loop) : parametersOf(loop);
  const characters = scope.gamesAt(first).flatMap((game) => [
    ...scope
      .positionsAt(first)
      .map(({ name }) => idioms.isBonus(idioms.item(game, name), game.holds)),
    ...scope
      .piecesAt(first)
      .filter(({ at }) => items.some((item) => contains(item, at)))
      .map(({ name }) => idioms.isBonus(name, game.holds)),
  ]);
  return [...new Set(characters)].slice(0, 2).map((isBonus) => ({
    text,
    edits: [
      writer.before(whole, idioms.declareNumber(text) + writer.end),
      writer.before(first, idioms.guarded(isBonus, idioms.increment(text) + writer.end)),
    ],
  }));
}

/** The list that a node is an index of. */
export function listIndexedBy(node: Node): Node | undefined {
  const parent = node.parent?.field === 'indices' ? node.parent.parent : node.parent;
  if (node.hasKind('text', 'slice', 'arguments')) return undefined;
  if (parent?.kind === 'element')
    return parent.children[0] === node ? undefined : parent.children[0];
  const call = parent?.field === 'arguments' ? partsOfCall(parent.parent!) : undefined;
  const isReader = call && /^(charAt|get|set|at|substring|substr|slice)$/.test(call.name);
  return isReader && !(call.name === 'set' && call.args[0] !== node) ? call.receiver : undefined;
}

/** The list that a statement adds an item to, and that item. */
export function partsOfPush(
  statement: Node,
  { scope }: Kit,
): { list: List; item: Node } | undefined {
  const [call] = statement.children;
  if (!isSimple(statement) || call?.kind !== 'call') return undefined;
  const { receiver, name, args } = partsOfCall(call);
  const list = /^(append|add|push|(push|emplace)_back)$/.test(name)
    ? scope.listOf(receiver)
    : undefined;
  return list && args.length === 1 ? { list, item: args[0]! } : undefined;
}
