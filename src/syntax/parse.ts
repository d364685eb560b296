import { Language as Grammar, Parser, type Tree, type TreeCursor } from 'web-tree-sitter';
import { kindsByType, type Field } from './kinds.js';
import { CannotRun, DEPTH_LIMIT } from './reason.js';
import type { GrammarReader, Source, Syntax } from './syntax.js';
import { Node, type ParsedFile, type Range } from './tree.js';

/** Parsing pauses this often, so that Ctrl-C is heard. */
const SLICE_MS = 50;
/** Recovering from errors in tangled text can take far longer than reading it. */
const MOST_SLICES = 400;

let runtime: Promise<void> | undefined;
const grammars = new Map<string, Grammar>();

export async function loadGrammar(language: string, read: GrammarReader): Promise<Grammar> {
  if (!grammars.has(language)) {
    try {
      const [bytes] = await Promise.all([read(language), (runtime ??= Parser.init())]);
      grammars.set(language, await Grammar.load(bytes));
    } catch (error) {
      if (grammars.size === 0) runtime = undefined;
      throw error instanceof CannotRun
        ? error
        : new CannotRun({ code: 'broken-install', cause: String(error) });
    }
  }
  return grammars.get(language)!;
}

export async function parse(
  text: string,
  syntax: Syntax,
  read: GrammarReader,
  signal?: AbortSignal,
): Promise<Source> {
  const grammar = await loadGrammar(syntax.name, read);
  const parser = new Parser().setLanguage(grammar);
  let tree: Tree | null = null;
  try {
    for (let slice = 0; slice < MOST_SLICES; slice++) {
      const end = performance.now() + SLICE_MS;
      // A parse that was halted goes on from where it was.
      tree = parser.parse(text, null, { progressCallback: () => performance.now() > end });
      if (tree) return copyTree(tree, text, syntax);
      await new Promise((resolve) => setTimeout(resolve));
      signal?.throwIfAborted();
    }
    throw new CannotRun({ code: 'too-deep' });
  } finally {
    tree?.delete();
    parser.delete();
  }
}

/** Plain objects are quicker to search than the parser's own memory, and need no freeing. */
function copyTree(tree: Tree, text: string, syntax: Syntax): Source {
  const kinds = kindsByType(syntax.kinds);
  const file = { text, library: syntax.library };
  const cursor = tree.walk();
  const comments: Range[] = [];

  const copy = (parent: Node | null, depth: number): Node => {
    if (depth > DEPTH_LIMIT) throw new CannotRun({ code: 'too-deep' });
    const node = nodeAt(cursor, file, parent);
    if (node.isNamed) node.kind = kinds.get(cursor.nodeType);
    if (!cursor.gotoFirstChild()) return node;
    let reachesEnd: boolean;
    do {
      reachesEnd = cursor.endIndex === node.end;
      const child = copy(node, depth + 1);
      node.hasError ||= child.hasError;
      if (child.kind === 'comment') comments.push(child);
      else node.tokens.push(child);
      if (child.isNamed && child.kind !== 'comment') node.children.push(child);
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
    // A grammar may count a comment after a statement as a part of it.
    if (reachesEnd) node.end = node.tokens.at(-1)?.end ?? node.end;
    syntax.reshape?.(node);
    return node;
  };

  try {
    return { syntax, text, root: copy(null, 0), comments };
  } finally {
    cursor.delete();
  }
}

function nodeAt(cursor: TreeCursor, file: ParsedFile, parent: Node | null): Node {
  const { row, column } = cursor.startPosition;
  const { nodeType, currentFieldName, nodeIsNamed, startIndex: start, endIndex: end } = cursor;
  const field = (currentFieldName ?? null) as Field | null;
  const node = new Node(file, parent, nodeType, field, nodeIsNamed, start, end, row + 1, column);
  node.hasError ||= start === end && cursor.nodeIsMissing;
  return node;
}
