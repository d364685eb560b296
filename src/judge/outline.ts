import { blank } from '../script/roles.js';

/** A declaration or statement in Java, C++ or Swift: enough to find functions, and no parser. */
export interface Piece {
  readonly start: number;
  readonly end: number;
  readonly line: number;
  readonly lastLine: number;
  /** Its code, with comments and literals blanked. */
  readonly code: string;
  /** The same, up to its body. */
  readonly head: string;
  /** The classes and namespaces around it, outermost first. */
  readonly owners: readonly string[];
  readonly isContainer: boolean;
}

export interface Grammar {
  /** Matches comments, literals, and anything else whose brackets do not count. */
  readonly opaque: RegExp;
  /** Matches the head of a class or namespace, and captures its name. */
  readonly container: RegExp;
  /** Whether a piece ends at this line end, given the code on either side. */
  readonly endsAtLine?: (before: string, after: string) => boolean;
}

export const NAME = String.raw`[\p{L}_$][\p{L}\p{N}_$]*`;
export const COMMENT = String.raw`//.*|/\*[^]*?\*/`;
export const STRING = String.raw`"(?:\\.|[^"\\\n])*"`;
export const CHARACTER = String.raw`'(?:\\.[^'\n]*|[^'\\\n])'`;

export function namesIn(code: string): string[] {
  return code.match(new RegExp(NAME, 'gu')) ?? [];
}

/** The names that are called or referred to as functions. */
export function callsIn(code: string): string[] {
  return code.match(new RegExp(String.raw`${NAME}(?=\s*\()|(?<=::\s*)${NAME}`, 'gu')) ?? [];
}

export function outline(source: string, grammar: Grammar): Piece[] {
  const code = source.replace(grammar.opaque, (text) =>
    /^["']/.test(text) ? `"${blank(text.slice(1, -1))}"` : blank(text),
  );
  const pieces: Piece[] = [];
  let counted = 0;
  let line = 1;

  const cut = (from: number, to: number, owners: readonly string[]): void => {
    let start = from;
    let depth = 0;
    const finish = (end: number): void => {
      const text = code.slice(start, end).trimStart();
      start = end;
      if (/^[\s;]*$/.test(text)) return;
      for (; counted < end - text.length; counted++) if (code[counted] === '\n') line++;
      const head = text.slice(0, bodyStart(text));
      const container = head === text ? null : grammar.container.exec(head);
      const lastLine = line + text.split('\n').length - 1;
      pieces.push({
        start: counted,
        end,
        line,
        lastLine,
        code: text,
        head,
        owners,
        isContainer: container !== null,
      });
      if (container)
        cut(
          counted + head.length + 1,
          counted + text.lastIndexOf('}'),
          container[1] ? [...owners, container[1]] : owners,
        );
    };
    for (let at = from; at < to; at++) {
      const character = code[at]!;
      if ('({['.includes(character)) depth++;
      else if (')}]'.includes(character)) depth--;
      if (depth > 0) continue;
      const ends = grammar.endsAtLine
        ? character === '\n' &&
          grammar.endsAtLine(code.slice(start, at).trim(), code.slice(at, to).trimStart())
        : character === '}';
      if (ends || character === ';') finish(at + 1);
    }
    finish(to);
  };
  cut(0, code.length, []);
  return pieces;
}

/** Skips braces within parentheses, as in `@SuppressWarnings({"all"})`. */
function bodyStart(code: string): number {
  let depth = 0;
  for (const { 0: bracket, index } of code.matchAll(/[(){]/g)) {
    if (bracket === '{' && depth === 0) return index;
    if (bracket !== '{') depth += bracket === '(' ? 1 : -1;
  }
  return code.length;
}

export function blankOut(source: string, pieces: readonly Piece[]): string {
  return pieces.reduce(
    (text, { start, end }) =>
      text.slice(0, start) + blank(text.slice(start, end)) + text.slice(end),
    source,
  );
}

/** The pieces at these lines that `target` does not use, directly or through others. */
export function unusedAt(
  lines: readonly number[],
  pieces: readonly Piece[],
  target: Piece,
): Piece[] {
  const leaves = pieces.filter(({ isContainer }) => !isContainer);
  const declared = ({ head }: Piece): string | undefined =>
    namesIn(head.replace(/@\w+(\([^)]*\))?/g, '').split(/[=(;[]/, 1)[0]!).at(-1);
  const used = new Set([target]);
  for (const { code, owners } of used) {
    const names = new Set([...namesIn(code), ...owners]);
    for (const leaf of leaves) if (names.has(declared(leaf) ?? '')) used.add(leaf);
  }
  return leaves.filter(
    (leaf) => !used.has(leaf) && lines.some((line) => line >= leaf.line && line <= leaf.lastLine),
  );
}
