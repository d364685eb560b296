import { applyEdits, replace, type Edit } from '../../syntax/edit.js';
import { boundBy } from '../../syntax/names.js';
import type { Node } from '../../syntax/tree.js';
import type { Language, Program, Script } from '../language.js';
import { dialect } from './dialect.js';
import { library } from './library.js';
import { routines, statements } from './routines.js';

export const python: Language = {
  name: 'python',
  title: 'Python',
  extensions: ['.py', '.python3', '.python', '.py3'],
  fileName: 'solution.py',
  signature: 'def solution(dartResult): … return score',
  signs: [/^\s*def\s+\S+\s*\(|=\s*lambda\b|^\s*from [\w.]+ import /m],
  toolchain: 'Python 3.8+ (python.org; apt install python3)',
  isScript: true,
  declaringUtf8,
  kinds: {
    function: 'function_definition lambda',
    class: 'class_definition',
    block: 'module block',
    import: 'import_statement import_from_statement future_import_statement',
    wildcard: 'wildcard_import',
    simple: 'expression_statement',
    return: 'return_statement',
    jump: 'break_statement continue_statement',
    loop: 'for_statement while_statement',
    generator: 'for_in_clause',
    if: 'if_statement',
    elif: 'elif_clause',
    else: 'else_clause',
    handler: 'except_clause',
    switch: 'match_statement',
    label: 'case_pattern',
    global: 'global_statement nonlocal_statement',
    statement: 'try_statement with_statement raise_statement assert_statement pass_statement',
    assignment: 'assignment augmented_assignment named_expression',
    update: 'delete_statement',
    unpacking: 'pattern_list expression_list tuple_pattern list_pattern list_splat_pattern',
    pair: 'keyword_argument',
    ternary: 'conditional_expression',
    call: 'call',
    arguments: 'argument_list',
    member: 'attribute',
    element: 'subscript',
    slice: 'slice',
    binary: 'binary_operator boolean_operator comparison_operator',
    unary: 'unary_operator not_operator',
    parentheses: 'parenthesized_expression',
    name: 'identifier',
    number: 'integer',
    text: 'string',
    letters: 'string_content',
    comment: 'comment',
  },
  reshape,
  statements,
  routines,
  mends: { indented: withoutIndent },
  library,
  dialect,
  script,
  mainBlocks: (root) => root.children.filter(isMainBlock),
};

function reshape(node: Node): void {
  node.isFunctionWide = true;
  // To assign is to declare.
  if (node.is('assignment')) node.declares = boundBy(node.get('left'));
  if (node.is('named_expression')) node.declares = boundBy(node.get('name'));
  if (node.is('as_pattern_target')) node.declares = boundBy(node);
  if (node.kind === 'import')
    node.declares = node.all('name').map((name) => name.get('alias') ?? name.children[0]!);
  if (node.kind === 'member') node.children.at(-1)!.kind = 'property';
  if (node.is('if_clause') && node.children[0]) node.children[0].field = 'condition';
  if (node.kind === 'handler' && node.children[0]) node.children.at(-1)!.field = 'body';
  if (node.kind === 'switch') node.renameField('subject', 'condition');
  if (node.kind === 'ternary' && node.children[1]) node.children[1].field = 'condition';
}

function isMainBlock(statement: Node): boolean {
  return (
    statement.kind === 'if' && (statement.get('condition')?.text.includes('__name__') ?? false)
  );
}

function withoutIndent(text: string): Edit[] {
  const indents = [...text.matchAll(/^[ \t]*(?=[^\s#])/gm)];
  const first = indents[0]?.[0];
  if (!first || !indents.every(([spaces]) => spaces.startsWith(first))) return [];
  return indents.map(({ index }) => replace({ start: index, end: index + first.length }, ''));
}

/** The driver does the rest, on Python's own tree: a `try` around a statement would move lines. */
function script({ outline, stuck }: Program): Promise<Script> {
  const { text } = outline.source;
  const skipped = stuck.map((statement) =>
    replace(statement, `(${statement.text.replace(/[^\n]/g, '')})`),
  );
  const toCode = (edits: readonly Edit[]): string => applyEdits(text, [...skipped, ...edits]);
  return Promise.resolve({ plain: text, toCode });
}

/** Python code that may be saved as UTF-8. A comment in its first two lines may name another encoding. */
function declaringUtf8(code: string): string {
  return code.replace(/^((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)(?!utf-?8)[-\w.]+/i, '$1utf-8');
}
