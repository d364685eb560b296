import type { Dialect } from '../../languages/dialect.js';
import type { Idioms, List } from '../../languages/idioms.js';
import type { Language } from '../../languages/language.js';
import { insert, replace, type Edit } from '../../syntax/edit.js';
import type { Source } from '../../syntax/syntax.js';
import { isStatement, type Node, type Range } from '../../syntax/tree.js';

/** An edit that a fix is made of. */
export interface Patch extends Edit {
  /** It puts one value in the place of another, so the two can be compared. */
  readonly isValue?: boolean;
  /** It only keeps a new loop from running away, and is no part of the fix. */
  readonly isCap?: boolean;
}

export function rewrite(range: Range, text: string): Patch {
  return { ...replace(range, text), isValue: true };
}

/** `i - 1` moved by 1 is `i`, and never `i - 1 + 1`. */
export function shifted(expression: string, by: number): string {
  const [, base = expression, sign = '+', amount = '0'] =
    /^(.*\S)\s*([-+])\s*(\d+)$/.exec(expression) ?? [];
  const offset = Number(sign + amount) + by;
  return offset === 0 ? base : `${base} ${offset < 0 ? '-' : '+'} ${Math.abs(offset)}`;
}

/** The statements of a body, be it a block or one statement. */
export function statementsOf(body: Node): Node[] {
  if (body.kind !== 'block') return [body];
  const inner = body.children.at(-1);
  return inner?.kind === 'block' ? statementsOf(inner) : body.children.filter(isStatement);
}

/** Writes code in a file's own language and layout. */
export class Writer {
  readonly idioms: Idioms;
  readonly dialect: Dialect;
  /** What ends a statement in this file. */
  readonly end: string;
  private readonly step: string;
  private readonly quote: string;

  constructor(
    readonly source: Source,
    { idioms, dialect }: Language,
  ) {
    const { text } = source;
    this.idioms = idioms;
    this.dialect = dialect;
    this.end = /;\s*$/m.test(text) ? dialect.end : '';
    this.step = /^([ \t]+)[^\s*]/m.exec(text)?.[1] ?? '    ';
    const usedQuote = [...idioms.quotes].findLast((one) => text.includes(`${one}*${one}`));
    this.quote = usedQuote ?? idioms.quotes[0]!;
  }

  quoted(text: string): string {
    return this.quote + text + this.quote;
  }

  /** The first of these names that the file does not use. */
  unusedName(within: Node, ...names: string[]): string {
    return names.find((name) => !new RegExp(`\\b${name}\\b`).test(within.text)) ?? `${names[0]}2`;
  }

  /** The index of a list's last item, or with 2, of the one before it. */
  fromEnd(list: List, place: number): string {
    return this.idioms.fromEnd?.(place) ?? `${this.idioms.length(list)} - ${place}`;
  }

  setItem(list: List, index: string, value: string): string {
    return (
      this.idioms.setItem?.(list, index, value) ?? `${this.idioms.item(list, index)} = ${value}`
    );
  }

  multiplyItem(list: List, index: string, factor: number): string {
    const item = this.idioms.item(list, index);
    return item.endsWith(']')
      ? `${item} *= ${factor}`
      : this.setItem(list, index, `${item} * ${factor}`);
  }

  /** A test that a list has a character at an index or, if it does not `hold`, that it has not. */
  hasCharacter(list: List, index: string, character: string, holds: boolean): string {
    const { idioms } = this;
    const item = idioms.item(list, index);
    const isString = list.holds === 'texts' && idioms.quotes.length === 1;
    const literal = isString ? `"${character}"` : this.quoted(character);
    const same = isString ? idioms.sameText?.(item, literal) : undefined;
    if (same) return holds ? same : idioms.not(same);
    return `${item} ${holds ? idioms.equals : idioms.differs} ${literal}`;
  }

  /** Code that is to begin where `anchor` does, with its later lines indented to match. */
  laidOut(code: string, anchor: Node): string {
    const indented = code.replace(/^\t+/gm, (tabs) => this.step.repeat(tabs.length));
    return indented.replaceAll('\n', `\n${anchor.indent}`);
  }

  /** A node's text without the indentation of its first line. */
  lifted(node: Node): string {
    return node.text.replaceAll(`\n${node.indent}`, '\n');
  }

  /** Other statements in the place of a run of them. */
  replacing(statements: readonly Node[], code: string): Edit {
    const [first] = statements as [Node];
    const range = { start: first.start, end: statements.at(-1)!.end };
    if (hasOwnLine(first) || !code.includes('\n')) return replace(range, this.laidOut(code, first));
    const isInBraces = first.parent!.kind === 'block' && this.dialect.hasBraces;
    if (isInBraces) return replace(range, this.laidOut(code.replaceAll('\n', '\n\t'), first));
    const body = `\n\t${code.replaceAll('\n', '\n\t')}`;
    const head = first.startsLine ? first.parent! : first;
    const start = this.source.text.slice(0, first.start).trimEnd().length;
    const text = this.laidOut(this.dialect.hasBraces ? ` {${body}\n}` : body, head);
    return replace({ ...range, start }, text);
  }

  before(anchor: Node, code: string): Edit {
    if (anchor.parent!.kind !== 'block')
      return this.replacing([anchor], `${code}\n${this.lifted(anchor)}`);
    return insert(
      anchor.start,
      this.laidOut(code + (anchor.startsLine ? '\n' : this.gap()), anchor),
    );
  }

  after(anchor: Node, code: string): Edit {
    if (anchor.parent!.kind !== 'block')
      return this.replacing([anchor], `${this.lifted(anchor)}\n${code}`);
    if (!this.isAloneOnItsLines(anchor)) return insert(anchor.end, this.gap() + code);
    return insert(this.lineEndAfter(anchor), this.laidOut(`\n${code}`, anchor));
  }

  /** Takes a statement away, with its lines if nothing but a comment is left there. */
  removing(node: Node): Edit {
    if (!this.isAloneOnItsLines(node)) return replace(node, '');
    return replace({ start: node.start - node.column, end: this.lineEndAfter(node) + 1 }, '');
  }

  /** A branch's statements in the place of the whole `if`. */
  unwrapping(branch: Node, body: Node): Edit {
    const statements = statementsOf(body);
    const [first, last] = [statements[0] ?? body, statements.at(-1) ?? body];
    const end = this.isAloneOnItsLines(last)
      ? Math.min(body.end, this.lineEndAfter(last))
      : last.end;
    const code = this.source.text.slice(first.start, end).replaceAll(`\n${first.indent}`, '\n');
    return this.replacing([branch], code);
  }

  private gap(): string {
    return this.end ? ' ' : '; ';
  }

  private isAloneOnItsLines(node: Node): boolean {
    const rest = this.source.text.slice(node.end, this.lineEndAfter(node));
    return hasOwnLine(node) && /^\s*($|\/\/|#)/.test(rest);
  }

  private lineEndAfter(node: Node): number {
    const end = this.source.text.indexOf('\n', node.end);
    return end < 0 ? this.source.text.length : end;
  }
}

export function hasOwnLine(node: Node): boolean {
  return node.startsLine && node.parent?.kind === 'block';
}
