import { blank, insert, replace, type Edit } from '../../syntax/edit.js';
import { declaredBy } from '../../syntax/names.js';
import { placeOf } from '../../syntax/place.js';
import type { Node } from '../../syntax/tree.js';
import type { Program } from '../language.js';
import { DEFAULT_EXPORT } from './routines.js';

// Edits that let a module run as the body of a function, and keep its meaning.

const ONLY_IN_SCRIPTS = ['require', 'module', 'exports', '__filename', '__dirname'];

export function hasModuleSyntax(root: Node): boolean {
  return root.children.some((child) => child.is('import_statement', 'export_statement'));
}

export function awaitsAtTop(statement: Node): boolean {
  const nodes =
    statement.enclosing('function') || statement.kind === 'function' ? [] : statement.ownNodes();
  return nodes.some((node) => node.hasToken('await') && !awaitedImport(node));
}

export function awaitedImport(node: Node): Node | undefined {
  const callee = node.is('await_expression') ? node.children[0]?.get('function') : undefined;
  return callee?.is('import') ? callee : undefined;
}

/** Makes the file the body of a function. A module is strict, and nothing imports this one. */
export function asFunctionBody({ outline, isModule }: Program): Edit[] {
  const { root, text } = outline.source;
  const edits = isModule || hasModuleSyntax(root) ? [insert(0, `'use strict';`)] : [];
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
  if (inner.field === 'declaration') return keywords;
  return { ...keywords, text: `var ${DEFAULT_EXPORT} =${keywords.text.replaceAll(' ', '')} ` };
}

/** A module has none of a script's names, unless it declares them. */
export function withoutScriptNames(root: Node): Edit[] {
  const nodes = root.walk();
  const declared = new Set(nodes.flatMap(declaredBy).map(({ text }) => text));
  const uses = nodes.filter((node) => node.is('identifier') && ONLY_IN_SCRIPTS.includes(node.text));
  return uses.flatMap((use) => {
    // Our own imports become calls of `require`, which the file's must not hide.
    if (declared.has(use.text)) return use.text === 'require' ? replace(use, '_require') : [];
    if (use.ancestors().some((outer) => outer.field === 'parameters')) return [];
    const isTested = use.parent!.hasToken('typeof');
    return replace(use, isTested ? 'undefined' : `__stardart.absent('${use.text}')`);
  });
}

/** A module's imports run before the rest of it, wherever they stand. */
export function hoistedImports({ outline, stuck }: Program): Edit[] {
  const imports = outline.statements.filter((node) => node.kind === 'import' && !node.hasError);
  const guarded = imports
    .filter((statement) => !stuck.includes(statement))
    .map((statement) => {
      const place = placeOf(statement);
      return `try { __stardart.at(${place}); ${onOneLine(statement)}; } catch (__error) { __stardart.fail(${place}, __error); }`;
    });
  return [insert(0, guarded.join(' ')), ...imports.map(emptied)];
}

export function emptied(statement: Node): Edit {
  return replace(statement, `;${blank(statement).text}`);
}

/** Its comments are left out, since one would hide the rest of the line. */
function onOneLine(node: Node): string {
  return node.tokens.length === 0 || node.kind === 'text'
    ? node.text
    : node.tokens.map(onOneLine).join(' ');
}
