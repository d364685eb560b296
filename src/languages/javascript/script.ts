import { applyEdits, blank } from '../../syntax/edit.js';
import { CannotRun } from '../../syntax/reason.js';
import type { Node } from '../../syntax/tree.js';
import type { Program, Script } from '../language.js';
import { indexChecks } from './indexes.js';
import { asWritten } from './loading.js';
import {
  asFunctionBody,
  awaitsAtTop,
  hasModuleSyntax,
  hoistedImports,
  withoutScriptNames,
} from './modules.js';

export async function script(program: Program): Promise<Script> {
  const { outline, target } = program;
  const { text, root } = outline.source;
  if (root.walk().some(isNamespace))
    throw new CannotRun({ code: 'unsupported-syntax', syntax: 'namespace' });

  // The compiler is slow to load, and most JavaScript does without it.
  const hasTypes = program.language.name === 'typescript';
  const hasImport = root.children.some(({ kind }) => kind === 'import');
  const mayHideImport = root.hasError && /^(import|export)\b/m.test(text);
  const needsCompiler = hasTypes || hasImport || mayHideImport;
  const compile = needsCompiler ? await compiler(hasTypes) : (code: string) => code;
  const asBody = asFunctionBody(program);
  const declarations = outline.statements.filter((node) => node.is('ambient_declaration'));
  // TypeScript is often compiled to a script, where `import` and `require` may meet.
  const isModule = program.isModule ?? (!hasTypes && hasModuleSyntax(root));
  const loading = [
    ...hoistedImports(program),
    ...(isModule ? withoutScriptNames(root) : []),
    ...(target ? asWritten(program, target) : []),
    ...declarations.map(blank),
  ];
  // Where the file is said to be a script, its `import` or `export` is the syntax error.
  const isMisplaced = program.isModule === false && !hasTypes && hasModuleSyntax(root);
  const body = isMisplaced ? text : compile(applyEdits(text, asBody));
  const plain = outline.statements.some(awaitsAtTop) ? `void async function () {${body}\n}` : body;
  return {
    plain,
    indexChecks: indexChecks(root),
    toCode(edits) {
      try {
        return compile(applyEdits(text, [...asBody, ...loading, ...edits]));
      } catch {
        // A variant may well be broken. Without code it has no function, and fails every game.
        return edits.length > 0 ? '' : plain;
      }
    },
  };
}

/** The compiler would drop a namespace without a word. */
function isNamespace(node: Node): boolean {
  const isDeclared = (): boolean =>
    node.ancestors().some((outer) => outer.is('ambient_declaration'));
  return (node.is('internal_module') || node.is('module')) && !isDeclared();
}

/** Drops types, and turns imports into `require`, with every line where it was. */
async function compiler(isTypeScript: boolean): Promise<(code: string) => string> {
  const { transform } = await import('sucrase');
  return (code) => {
    try {
      return transform(code, {
        transforms: isTypeScript ? ['typescript', 'imports'] : ['imports'],
        disableESTransforms: true,
        preserveDynamicImport: true,
      }).code;
    } catch (error) {
      const { message, loc } = error as Error & { loc?: { line: number; column: number } };
      throw new CannotRun({
        code: 'compile-error',
        output: `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`,
        line: loc?.line ?? null,
        column: loc ? loc.column - 1 : null,
      });
    }
  };
}
