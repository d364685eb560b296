import type { Dialect, List } from '../../languages/dialect.js';
import { insert, replace, type Edit } from '../../syntax/edit.js';
import type { Source } from '../../syntax/syntax.js';
import { isStatement, type Node } from '../../syntax/tree.js';

/** An edit that a fix is made of. */
export interface Patch extends Edit {
  /** It only keeps a new loop from running away, and is no part of the fix. */
  readonly isCap?: boolean;
}

/** The edits that the user gets. */
export function withoutCaps(edits: readonly Patch[]): Patch[] {
  return edits.filter(({ isCap }) => !isCap);
}

/** `i - 1` moved by 1 is `i`, and never `i - 1 + 1`. */
export function shifted(expression: string, by: number): string {
  if (/^\d+$/.test(expression)) return String(Number(expression) + by);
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
  /** What ends a statement in this file. */
  readonly end: string;
  private readonly step: string;
  private readonly quote: string;

  constructor(
    readonly source: Source,
    private readonly dialect: Dialect,
  ) {
    const { text } = source;
    this.end = /;\s*$/m.test(text) ? dialect.end : '';
    this.step = /^([ \t]+)[^\s*]/m.exec(text)?.[1] ?? '    ';
    const usedQuote = [...dialect.quotes].findLast((quote) => text.includes(`${quote}*${quote}`));
    this.quote = usedQuote ?? dialect.quotes.charAt(0);
  }

  /** The index of a list's last item, or with 2, of the one before it. */
  fromEnd(list: List, count: number): string {
    return this.dialect.fromEnd(this.dialect.length(list), count);
  }

  setItem(list: List, index: string, value: string): string {
    const { dialect } = this;
    return dialect.setItem(list, index, value) ?? `${dialect.item(list, index)} = ${value}`;
  }

  multiplyItem(list: List, index: string, factor: number): string {
    const item = this.dialect.item(list, index);
    return this.dialect.setItem(list, index, `${item} * ${factor}`) ?? `${item} *= ${factor}`;
  }

  /** A test that a list has a character at an index, or that it has not. */
  hasCharacter(list: List, index: string, character: string, isEqual: boolean): string {
    const { dialect, quote } = this;
    const item = dialect.item(list, index);
    const asText = dialect.isText(item, list, character, isEqual);
    const operator = isEqual ? dialect.equals : dialect.differs;
    return asText ?? `${item} ${operator} ${quote}${character}${quote}`;
  }

  /** What stands for an item that a list does not have. */
  blankItem(list: List): string {
    const { dialect, quote } = this;
    if (list.holds === 'numbers') return '0';
    return dialect.isText('', list, '', true) === null ? `${quote} ${quote}` : '""';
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
    const [first, last] = [statements[0]!, statements.at(-1)!];
    const range = { start: first.start, end: last.end };
    if (hasOwnLine(first) || !code.includes('\n')) return replace(range, this.laidOut(code, first));
    const indented = code.replaceAll('\n', '\n\t');
    const { hasBraces } = this.dialect;
    if (first.isIn('block') && hasBraces) return replace(range, this.laidOut(indented, first));
    // A body that had room for one line becomes a block.
    const head = (first.startsLine && first.parent) || first;
    const start = this.source.text.slice(0, first.start).trimEnd().length;
    const block = hasBraces ? ` {\n\t${indented}\n}` : `\n\t${indented}`;
    return replace({ ...range, start }, this.laidOut(block, head));
  }

  before(anchor: Node, code: string): Edit {
    if (!anchor.isIn('block')) return this.replacing([anchor], `${code}\n${this.lifted(anchor)}`);
    const gap = anchor.startsLine ? '\n' : this.gap();
    return insert(anchor.start, this.laidOut(code + gap, anchor));
  }

  after(anchor: Node, code: string): Edit {
    if (!anchor.isIn('block')) return this.replacing([anchor], `${this.lifted(anchor)}\n${code}`);
    if (!this.isAloneOnItsLines(anchor)) return insert(anchor.end, this.gap() + code);
    return insert(this.lineEndAfter(anchor), this.laidOut(`\n${code}`, anchor));
  }

  /** Code after these statements, but before a `break` or the like that ends them. */
  atEndOf(statements: readonly Node[], code: string): Edit {
    const last = statements.at(-1)!;
    return last.hasKind('jump', 'return') ? this.before(last, code) : this.after(last, code);
  }

  /** A statement, with the comment at the end of its line if it has that line to itself. */
  withComment(node: Node): Edit {
    const end = this.isAloneOnItsLines(node) ? this.lineEndAfter(node) : node.end;
    return { start: node.start, end, text: this.source.text.slice(node.start, end) };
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
  return node.startsLine && node.isIn('block');
}
