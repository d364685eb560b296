import type { Dialect } from '../../languages/dialect.js';
import { isCondition } from '../../syntax/conditions.js';
import { applyEdits, replace, wrap, type Edit } from '../../syntax/edit.js';
import { boundBy, declaredBy, parametersOf } from '../../syntax/names.js';
import { contains, withoutParentheses, type Node } from '../../syntax/tree.js';
import { notesIn } from '../../trace/record/notes.js';
import { loopAround } from '../rules/rule.js';
import type { Patch } from '../rules/writer.js';

/** A time on the failing game when the old code and the new give different values. */
export interface Why {
  readonly game: string;
  readonly line: number;
  /** The loop's variable at that time, if there is a loop. */
  readonly when: Valued | null;
  readonly before: Valued;
  readonly after: Valued;
}

interface Valued {
  readonly code: string;
  readonly value: string;
}

/** An expression that a fix changes. */
interface Watched {
  readonly node: Node;
  readonly edits: readonly Patch[];
  readonly code: string;
  readonly variable: string | undefined;
}

const PLAIN_VALUE = /^(-?\d|["'[]|[tT]rue|[fF]alse|None|null|nil|undefined|NaN)/;
const LONGEST_CODE = 70;

/** Two copies that report the values that a fix changes: one without the fix, and one with it. */
export class Comparison {
  private readonly watched: Watched[];

  constructor(
    root: Node,
    private readonly edits: readonly Patch[],
    private readonly dialect: Dialect,
  ) {
    const holders = edits
      .filter(({ isValue }) => isValue)
      .flatMap((edit) => expressionAround(edit, root) ?? []);
    const outermost = [...new Set(holders)].filter(
      (node, _, all) => !all.some((other) => other !== node && contains(other, node)),
    );
    this.watched = outermost.map((node) => {
      const own = edits.filter((edit) => edit.isValue && contains(node, edit));
      const inside = own.map((edit) => ({
        ...edit,
        start: edit.start - node.start,
        end: edit.end - node.start,
      }));
      return {
        node,
        edits: own,
        code: applyEdits(node.text, inside),
        variable: loopVariableAt(node),
      };
    });
  }

  /** Empty if the fix changes no value. */
  copies(): Edit[][] {
    const { watched, dialect } = this;
    const notes = watched.map(({ node, variable }, index): [string, string] => {
      const [open, close] = dialect.note(index, variable ? [variable] : []);
      return isCondition(node) ? [` ${open}${dialect.asTruth}(`, `)${close}`] : [` ${open}`, close];
    });
    const before = watched.flatMap(({ node }, index) => wrap(node, ...notes[index]!));
    const after = watched.map(({ node, code }, index) => replace(node, notes[index]!.join(code)));
    const others = this.edits.filter((edit) => !watched.some(({ edits }) => edits.includes(edit)));
    return watched.length > 0 ? [before, [...after, ...others]] : [];
  }

  /** Reads what the two copies printed. */
  why(game: string, printsBefore: string, printsAfter: string): Why | null {
    const [before, after] = [read(printsBefore), read(printsAfter)];
    // The two runs can be compared for as long as they come to the same places.
    const parted = before.findIndex(
      ({ probe, texts }, index) =>
        probe !== after[index]?.probe || texts[1] !== after[index].texts[1],
    );
    const differing = before
      .slice(0, parted < 0 ? undefined : parted)
      .map((old, index) => ({ old, fixed: after[index]! }))
      .filter(({ old, fixed }) => old.texts[0] !== fixed.texts[0]);
    // A difference tells most where an option is being read.
    const hasOption = (...texts: (string | undefined)[]): boolean => /[*#]/.test(texts.join(''));
    const telling =
      differing.find(({ old, fixed }) => hasOption(old.texts[0], fixed.texts[0])) ??
      differing.find(({ old: { texts } }) => hasOption(texts[1], game[Number(texts[1])])) ??
      differing[0];
    if (!telling) return null;
    const { old, fixed } = telling;
    const { node, code, variable } = this.watched[old.probe]!;
    const [value = '', when] = old.texts;
    const isReadable = [node.text, code].every(
      (one) => one.length <= LONGEST_CODE && !one.includes('\n'),
    );
    if (!isReadable || !PLAIN_VALUE.test(value) || !PLAIN_VALUE.test(fixed.texts[0]!)) return null;
    // That the constant 2 is 2 teaches nothing.
    if (value === node.text || fixed.texts[0] === code) return null;
    return {
      game,
      line: node.line,
      when: variable && when ? { code: variable, value: when } : null,
      before: { code: node.text, value },
      after: { code, value: fixed.texts[0]! },
    };
  }
}

function read(prints: string): { probe: number; texts: string[] }[] {
  return notesIn(prints).map(({ probe, result, texts }) => ({ probe, texts: [result, ...texts] }));
}

/** The expression that shows what an edit does: `text[k]` for a change to `text`. */
function expressionAround(edit: Edit, root: Node): Node | undefined {
  let node = root.walk((outer) => contains(outer, edit)).findLast((one) => contains(one, edit))!;
  const isPart = (part: Node): boolean =>
    part.parent!.hasKind('element', 'member', 'arguments', 'call') ||
    (part.hasKind('number', 'text', 'name', 'unary') &&
      part.parent!.hasKind('binary', 'unary', 'slice') &&
      !isCondition(part));
  const isRead = (outer: Node): boolean =>
    !(outer.field === 'left' && outer.parent!.kind === 'assignment') &&
    !outer.parent!.hasKind('simple', 'update');
  const smallest = withoutParentheses(node);
  while (node.parent && !node.hasKind('call', 'element') && isPart(node)) {
    node = node.parent;
    if (!isRead(node)) break;
    if (node.hasKind('call', 'element', 'binary')) return node;
  }
  const isValue = smallest.hasKind(
    'name',
    'call',
    'element',
    'binary',
    'unary',
    'ternary',
    'member',
  );
  return isValue && isRead(smallest) ? smallest : undefined;
}

function loopVariableAt(node: Node): string | undefined {
  const loop = loopAround(node);
  if (!loop || !contains(loop.get('body')!, node)) return undefined;
  if (loop.kind === 'function') return parametersOf(loop).flatMap(boundBy).at(-1)?.text;
  const head = loop.children.filter(({ field }) => field !== 'body');
  return (
    [loop, ...head].flatMap(declaredBy)[0]?.text ??
    head
      .flatMap((part) => part.walk())
      .find(({ kind, field }) => kind === 'name' && field === 'left')?.text
  );
}
