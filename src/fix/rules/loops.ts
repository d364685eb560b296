import { replace } from '../../syntax/edit.js';
import { isName, isVariable, loopVariables, parametersOf } from '../../syntax/names.js';
import { contains, statementAround, type Node } from '../../syntax/tree.js';
import { asLoop } from '../../syntax/views.js';
import type { Context } from './rule.js';
import { statementsOf, type Patch } from './writer.js';

/** An expression, and the edits without which it would not exist. */
export interface Snippet {
  readonly text: string;
  readonly needs: readonly Patch[];
}

/** The innermost loop around a node, or the callback that stands for a loop. */
export function loopAround(node: Node): Node | undefined {
  const outer = node.ancestors().find((around) => around.hasKind('loop', 'function'));
  return outer?.kind === 'loop' || outer?.parent?.field === 'arguments' ? outer : undefined;
}

/** Where the code is in the list that it goes through. A loop without an index is given one. */
export function loopIndexes(node: Node, context: Context): Snippet[] {
  const indexes = context.scope.indexesAt(node);
  const existing = indexes.map(({ name }) => ({ text: name, needs: [] }));
  const loop = loopAround(node);
  const body = loop?.get('body');
  if (!loop || !body || indexes.some(({ at }) => contains(loop, at) && !contains(body, at)))
    return existing;
  const text = unusedName(loop, 'i', 'index', 'position');
  const needs = addingIndex(loop, text, context);
  return needs ? [...existing, { text, needs }] : existing;
}

function addingIndex(loop: Node, index: string, context: Context): Patch[] | null {
  const { scope, writer, dialect } = context;
  if (loop.kind === 'function') {
    const [item, other] = parametersOf(loop);
    if (!item || other) return null;
    const both = `${item.text}, ${index}`;
    return [replace(item, item.parent === loop ? `(${both})` : both)];
  }
  const { item, collection, body } = asLoop(loop) ?? {};
  if (!item || !collection || !body) return null;
  const numbered = dialect.numbered(index, item.text, collection.text);
  if (numbered) return [replace(item, numbered[0]), replace(collection, numbered[1])];

  // The loop counts instead, and each turn begins by reading its item.
  const list = scope.listOf(collection.walk().find(isVariable));
  const [first] = statementsOf(body);
  const start = loop.tokens.find((token) => token.text === '(')?.end;
  if (!list || !first || !start || body.kind !== 'block') return null;
  const test = `${index} < ${dialect.length(list)}`;
  const head = [dialect.declareNumber(index), test, dialect.increment(index)].join('; ');
  const declaration = writer.source.text.slice(start, item.end).trim();
  const reading = `${declaration} = ${dialect.item(list, index)}${writer.end}`;
  return [replace({ start, end: collection.end }, head), writer.before(first, reading)];
}

/** Whatever goes up by one with each throw: a list's length, a counter, or else a new counter. */
export function throwCounts(node: Node, context: Context): Snippet[] {
  const { scope, dialect } = context;
  const texts = [
    ...scope.scoresAt(node).map((list) => dialect.length(list)),
    ...scope.countersAt(node).map(({ name }) => name),
  ];
  return [...texts.map((text) => ({ text, needs: [] })), ...newCounters(node, context)];
}

/** A counter that goes up when the loop's current character is a bonus. */
function newCounters(node: Node, { scope, writer, dialect }: Context): Snippet[] {
  const loop = loopAround(node);
  const body = loop?.get('body');
  const [first] = body?.kind === 'block' ? statementsOf(body) : [];
  const whole = loop && statementAround(loop);
  if (!loop || !first || !whole) return [];

  const items = loop.kind === 'loop' ? loopVariables(loop) : parametersOf(loop);
  const pieces = scope.piecesAt(first).filter(({ at }) => items.some((item) => contains(item, at)));
  const bonusTests = scope.gamesAt(first).flatMap((game) => {
    const indexed = scope.positionsAt(first).map(({ name }) => dialect.item(game, name));
    const characters = [...indexed, ...pieces.map(({ name }) => name)];
    return characters.map((character) => dialect.isBonus(character, game));
  });
  const text = unusedName(loop, 'thrown', 'throwsRead');
  const declaring = writer.before(whole, dialect.declareNumber(text) + writer.end);
  return [...new Set(bonusTests)].slice(0, 2).map((isBonus) => {
    const counting = dialect.guarded(isBonus, dialect.increment(text) + writer.end);
    return { text, needs: [declaring, writer.before(first, counting)] };
  });
}

/** The first of these names that the function around a loop does not use. */
export function unusedName(loop: Node, ...names: string[]): string {
  const used = (loop.enclosing('function') ?? loop).walk().filter(isName);
  return names.find((name) => used.every(({ text }) => text !== name)) ?? `${names[0]}2`;
}
