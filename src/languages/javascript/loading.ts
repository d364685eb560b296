import { blank, insert, replace, wrap, type Edit } from '../../source/edit.js';
import { DEFAULT_EXPORT } from './routines.js';
import { declaratorsOf, partsOfCall } from '../../source/names.js';
import { placeOf } from '../../source/place.js';
import type { Routine } from '../../source/syntax.js';
import { contains, isStatement, type Node } from '../../source/tree.js';
import type { Program } from '../language.js';

// Edits that let a JavaScript or TypeScript file run as written, on its own lines. What they call
// on `__stardart` is in drivers/javascript/loader.ts.

function cannotFail(node: Node): boolean {
  const isType = node.is('interface_declaration', 'type_alias_declaration', 'ambient_declaration');
  const isCompiled = node.is(
    'abstract_class_declaration',
    'enum_declaration',
    'function_signature',
  );
  const isIdle = node.is('hash_bang_line', 'empty_statement') || isDirective(node);
  return isType || isCompiled || isIdle || node.kind === 'function';
}

export function isModule(root: Node): boolean {
  return root.children.some((one) => one.is('import_statement', 'export_statement'));
}

export function awaitsAtTop(statement: Node): boolean {
  const nodes =
    statement.enclosing('function') || statement.kind === 'function' ? [] : statement.ownNodes();
  return nodes.some((node) => node.hasToken('await') && !awaitedImport(node));
}

function awaitedImport(node: Node): Node | undefined {
  const callee = node.is('await_expression') ? node.children[0]?.get('function') : undefined;
  return callee?.is('import') ? callee : undefined;
}

/** Makes the file the body of a function. A module is strict, and nothing imports this one. */
export function asFunctionBody({ outline }: Program): Edit[] {
  const { root, text } = outline.source;
  const edits = isModule(root) ? [insert(0, `'use strict';`)] : [];
  if (text.startsWith('#!')) edits.push(replace({ start: 0, end: 2 }, '//'));
  for (const node of root.walk()) {
    const imported = awaitedImport(node);
    if (imported) edits.push(replace({ start: node.start, end: imported.end }, 'require'));
    if (node.is('meta_property') && node.text === 'import.meta')
      edits.push(replace(node, '__importMeta'));
    if (node.is('export_statement') && !node.hasError) edits.push(withoutExport(node));
  }
  return edits;
}

function withoutExport(statement: Node): Edit {
  const inner = statement.get('declaration', 'value');
  if (!inner) return blank(statement);
  const { start, text } = statement;
  const keywords = blank({ start, end: inner.start, text: text.slice(0, inner.start - start) });
  if (inner.role === 'declaration') return keywords;
  return { ...keywords, text: `var ${DEFAULT_EXPORT} =${keywords.text.replaceAll(' ', '')} ` };
}

/** Runs each top-level statement on its own, and leaves out the file's own calls of the target. */
export function asWritten({ outline, stuck }: Program, target: Routine): Edit[] {
  const guards = outline.statements.flatMap((statement) =>
    stuck.includes(statement) || awaitsAtTop(statement)
      ? [replace(statement, `;${blank(statement).text}`)]
      : guard(statement),
  );
  const definitions = outline.routines.filter(
    ({ name, owner, node }) =>
      name === target.name &&
      owner === target.owner &&
      (node.kind === 'function' || node === target.node),
  );
  return [
    offer(target, outline.source.root),
    ...guards,
    ...definitions.flatMap(({ node }) => holdWhileLoading(node)),
    ...ownCalls(outline.source.root, target).flatMap((statement) =>
      wrap(statement, 'try { ', ' } catch (__error) { __stardart.pass(__error); }'),
    ),
  ];
}

function isDirective({ kind, children }: Node): boolean {
  return kind === 'simple' && children[0]!.is('string');
}

/** Puts code at the start of a block, after `'use strict'`. */
function atStart(block: Node, code: string): Edit {
  const first = block.children.find((one) => !isDirective(one) && !one.is('hash_bang_line'));
  return insert(first?.start ?? block.end - 1, `;${code};`);
}

/** Hands over the function from within its scope. A declared one is there from the start. */
function offer({ node, callee }: Routine, root: Node): Edit {
  const declared = node.is('function_declaration') ? `, ${callee}` : '';
  const scope = node.hasError ? root : (node.enclosing('block') ?? root);
  return atStart(scope, `__stardart.offer(() => ${callee}${declared})`);
}

function guard(statement: Node): Edit[] {
  const node = statement.get('declaration') ?? statement;
  if (node.hasError || cannotFail(node)) return [];
  const place = placeOf(statement);
  const attempt = `__stardart.attempt(${place}, () => (`;
  if (node.kind === 'class') return wrap(node, `let ${node.get('name')!.text} = ${attempt}`, '));');

  const declarators = node.kind === 'declaration' ? declaratorsOf(node) : [];
  // Guarding only the values keeps a constant constant.
  if (declarators.length > 0 && declarators.every((one) => one.get('name')?.kind === 'name')) {
    const values = declarators.flatMap((one) => one.get('value') ?? []);
    return values
      .filter((value) => value.kind !== 'function' && !awaits(value))
      .flatMap((value) => wrap(value, attempt, '))'));
  }
  return [
    ...wrap(
      node,
      `try { __stardart.at(${place}); `,
      ` } catch (__error) { __stardart.fail(${place}, __error); }`,
    ),
    // Unlike const and let, var outlives the try block.
    ...(declarators.length > 0 ? [replace(node.tokens[0]!, 'var')] : []),
  ];
}

function awaits(value: Node): boolean {
  return value.ownNodes().some((node) => node.is('await_expression') && !awaitedImport(node));
}

function holdWhileLoading(node: Node): Edit[] {
  const body = node.kind === 'function' ? node.get('body') : undefined;
  if (node.hasError) return [];
  if (!body) return wrap(node, '__stardart.hold(', ')');
  if (body.kind === 'block') return [atStart(body, '__stardart.enter()')];
  return wrap(body, '(__stardart.enter(), ', ')');
}

/** The statements that call the target from outside it, so that what follows them still runs. */
function ownCalls(root: Node, target: Routine): Node[] {
  const statements = root
    .walk()
    .filter((node) => node.kind === 'call' && partsOfCall(node).name === target.name)
    .filter((call) => !contains(target.node, call))
    .map((call) => call.ancestors().find(isStatement));
  return [...new Set(statements)].flatMap((statement) =>
    statement?.is('expression_statement') && !contains(statement, target.node) ? statement : [],
  );
}
