import type { Field, Kind } from './kinds.js';
import type { Library, Purpose } from './library.js';

export interface Range {
  readonly start: number;
  readonly end: number;
}

/** What all the nodes of one file share. */
export interface ParsedFile {
  readonly text: string;
  readonly library: Library;
}

/** A piece of syntax, in any of the grammars. */
export class Node implements Range {
  /** Everything directly inside it, punctuation too. */
  tokens: Node[] = [];
  /** The same without punctuation and keywords. */
  children: Node[] = [];
  kind: Kind | undefined;
  /** The names that it declares, where its kind does not show them. */
  declares: Node[] = [];
  /** What it declares belongs to its whole function, and not to its block. */
  isFunctionWide = false;
  hasError: boolean;

  constructor(
    readonly file: ParsedFile,
    public parent: Node | null,
    private readonly type: string,
    /** What it is to its parent, such as `body` or `left`. */
    public field: Field | null,
    public isNamed: boolean,
    readonly start: number,
    public end: number,
    readonly line: number,
    readonly column: number,
  ) {
    this.hasError = type === 'ERROR';
  }

  get text(): string {
    return this.file.text.slice(this.start, this.end);
  }

  get lastLine(): number {
    return this.line + this.text.split('\n').length - 1;
  }

  /** The white space that its line begins with. */
  get indent(): string {
    return /^[ \t]*/.exec(this.file.text.slice(this.start - this.column, this.start))![0];
  }

  get startsLine(): boolean {
    return this.column === this.indent.length;
  }

  /** The child of its parent that comes after it. */
  get next(): Node | undefined {
    return this.parent?.children[this.parent.children.indexOf(this) + 1];
  }

  /** For a language that must rebuild its grammar's tree. */
  setTokens(tokens: Node[]): this {
    this.tokens = tokens;
    this.children = tokens.filter(({ isNamed }) => isNamed);
    for (const token of tokens) token.parent = this;
    return this;
  }

  renameField(old: Field, field: Field): void {
    for (const child of this.all(old)) child.field = field;
  }

  /** A new node that spans some others. */
  static holding(tokens: Node[], kind: Kind | undefined, field: Field | null = null): Node {
    const { file, parent, start, line, column } = tokens[0]!;
    const node = new Node(file, parent, '', field, true, start, tokens.at(-1)!.end, line, column);
    node.kind = kind;
    node.hasError = tokens.some(({ hasError }) => hasError);
    return node.setTokens(tokens);
  }

  /** Whether its grammar calls it one of these. Only a language's own code may ask. */
  is(...types: string[]): boolean {
    return types.includes(this.type);
  }

  hasKind(...kinds: Kind[]): boolean {
    return this.kind !== undefined && kinds.includes(this.kind);
  }

  /** Whether its parent is of one of these kinds. */
  isIn(...kinds: Kind[]): boolean {
    return this.parent?.hasKind(...kinds) ?? false;
  }

  /** Whether it is a name that its language's library has for one of these purposes. */
  means(...purposes: Purpose[]): boolean {
    return purposes.some((purpose) =>
      this.file.library[purpose].match(/\S+/g)?.some((name) => name === this.text),
    );
  }

  /** Whether this keyword or mark stands directly in it. */
  hasToken(text: string): boolean {
    return this.tokens.some((token) => token.children.length === 0 && token.text === text);
  }

  /** The child in the first of these fields that it has. */
  get(...fields: Field[]): Node | undefined {
    for (const field of fields) {
      const child = this.tokens.find((token) => token.field === field);
      if (child) return child;
    }
    return undefined;
  }

  all(field: Field): Node[] {
    return this.children.filter((child) => child.field === field);
  }

  /** Itself and all below it, in the order of the text. It goes only into what `enters` allows. */
  walk(enters: (node: Node) => boolean = () => true): Node[] {
    const found: Node[] = [];
    const visit = (node: Node): void => {
      found.push(node);
      if (node === this || enters(node)) node.children.forEach(visit);
    };
    visit(this);
    return found;
  }

  /** Like `walk`, but not into the functions inside it. */
  ownNodes(): Node[] {
    return this.walk((node) => node.kind !== 'function');
  }

  /** What is around it, innermost first. */
  ancestors(): Node[] {
    const found: Node[] = [];
    for (let node = this.parent; node; node = node.parent) found.push(node);
    return found;
  }

  enclosing(kind: Kind): Node | undefined {
    return this.ancestors().find((node) => node.kind === kind);
  }
}

export function contains(outer: Range, inner: Range): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export function hasLine(part: Pick<Node, 'line' | 'lastLine'>, line: number): boolean {
  return part.line <= line && line <= part.lastLine;
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

export function withoutParentheses(node: Node): Node {
  const inner = node.children.at(-1);
  return node.kind === 'parentheses' && inner ? withoutParentheses(inner) : node;
}

/** Whether it runs as one of a row of steps. `int i = 0` and `i++` in a loop's head do not. */
export function isStatement(node: Node): boolean {
  const isInHead = node.isIn('loop') ? node.field !== 'body' : node.field === 'initializer';
  if (isInHead) return false;
  // Only `del` stands in a block by itself. `i++` is the expression of a `simple` statement.
  if (node.kind === 'update') return node.isIn('block');
  const isPlain = node.hasKind('simple', 'declaration', 'return', 'jump', 'import', 'global');
  return isPlain || node.hasKind('loop', 'if', 'switch', 'statement');
}

/** The smallest statement that a node is, or is a part of. */
export function statementAround(node: Node): Node | undefined {
  return [node, ...node.ancestors()].find(isStatement);
}

/** The whole statement or member that a function stands in, with its decorators or `const`. */
export function definitionOf(node: Node): Node {
  const isWhole = ({ parent }: Node): boolean =>
    parent?.kind === 'block' || (parent?.field === 'body' && parent.parent!.kind !== 'function');
  return [node, ...node.ancestors()].find(isWhole) ?? node;
}
