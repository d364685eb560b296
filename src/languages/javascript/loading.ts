import { insert, wrap, type Edit } from '../../syntax/edit.js';
import { boundBy, declaratorsOf } from '../../syntax/names.js';
import { placeOf } from '../../syntax/place.js';
import type { Routine } from '../../syntax/syntax.js';
import { contains, statementAround, type Node } from '../../syntax/tree.js';
import { asCall } from '../../syntax/views.js';
import type { Program } from '../language.js';
import { awaitedImport, awaitsAtTop, emptied } from './modules.js';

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

/** Runs each top-level statement on its own, and leaves out the file's own calls of the target. */
export function asWritten({ outline, stuck }: Program, target: Routine): Edit[] {
  const isLeftOut = (statement: Node): boolean =>
    stuck.includes(statement) || awaitsAtTop(statement);
  const guards = outline.statements
    .filter(({ kind }) => kind !== 'import')
    .flatMap((statement) => (isLeftOut(statement) ? emptied(statement) : guard(statement)));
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

export function isDirective({ kind, children }: Node): boolean {
  return kind === 'simple' && children[0]!.is('string');
}

/** Puts code at the start of a block, after `'use strict'`. */
function atStart(block: Node, code: string): Edit {
  const first = block.children.find((child) => !isDirective(child) && !child.is('hash_bang_line'));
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
  if (declarators.length > 0 && !node.hasToken('var'))
    return declarators.flatMap((declarator) => {
      const [pattern, value] = [declarator.get('name')!, declarator.get('value')];
      if (!value || value.kind === 'function' || awaits(value)) return [];
      if (pattern.kind === 'name') return wrap(value, attempt, '))');
      // Taking a value apart can fail too, so that happens inside the guard.
      const bound = boundBy(pattern).map(({ text }) => text);
      const names = `[${bound.join()}]`;
      const before = `${names} = __stardart.attempt(${place}, () => { const `;
      return wrap(declarator, before, `; return ${names}; }) ?? []`);
    });
  const caught = ` } catch (__error) { __stardart.fail(${place}, __error); }`;
  return wrap(node, `try { __stardart.at(${place}); `, caught);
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
  const calls = root.walk().filter((node) => asCall(node)?.name.text === target.name);
  const statements = calls.filter((call) => !contains(target.node, call)).map(statementAround);
  return [...new Set(statements)].flatMap((statement) =>
    statement?.is('expression_statement') && !contains(statement, target.node) ? statement : [],
  );
}
