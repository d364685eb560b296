import { applyEdits, blank, replace, type Edit } from '../source/edit.js';
import { asFunctionBody, asWritten, awaitsAtTop } from '../source/javascript-loading.js';
import type { Program } from '../source/program.js';
import { CannotRun } from '../source/reason.js';
import type { Node } from '../source/tree.js';
import type { Launcher } from '../trial/runner.js';
import type { Build } from './host.js';

/** What the driver of a script is given. */
export interface Plan {
  /** The file as it is, to be checked for syntax errors and not run. */
  readonly plain: string;
  /** The code to run: one text, or one for each variant, or none. */
  readonly codes: readonly string[];
  /** The function's name, and an expression that gives it. */
  readonly name: string;
  readonly owner: string | null;
  readonly callee: string;
}

/** JavaScript, TypeScript and Python need no compiler, so every host builds them alike. */
export async function buildScript(
  program: Program,
  start: (plan: Plan) => Launcher,
): Promise<Build> {
  const { target } = program;
  const { plain, toCode } =
    program.outline.source.language === 'python' ? python(program) : await javascript(program);
  const launcherOf = (all: readonly (readonly Edit[])[]): Launcher =>
    start({
      plain,
      codes: all.map(toCode),
      name: target?.name ?? '',
      owner: target?.owner ?? null,
      callee: target?.callee ?? '',
    });
  return {
    launcher: launcherOf(target ? [[]] : []),
    variants: (all) => Promise.resolve(launcherOf(all)),
  };
}

interface Script {
  readonly plain: string;
  readonly toCode: (edits: readonly Edit[]) => string;
}

/** The driver does the rest, on Python's own tree: a `try` around a statement would move lines. */
function python({ outline: { source }, stuck }: Program): Script {
  const skipped = stuck.map((statement) => {
    const lineEnds = statement.text.replace(/[^\n]/g, '');
    return replace(statement, `(${lineEnds})`);
  });
  return { plain: source.text, toCode: (edits) => applyEdits(source.text, [...skipped, ...edits]) };
}

async function javascript(program: Program): Promise<Script> {
  const { outline, target } = program;
  const { text, root, language } = outline.source;
  if (root.walk().some(isNamespace))
    throw new CannotRun({ code: 'unsupported-syntax', syntax: 'namespace' });

  // The compiler is slow to load, and most JavaScript does without it.
  const needsCompiler =
    language === 'typescript' ||
    root.children.some(
      ({ type, hasError }) =>
        type === 'import_statement' || (hasError && /^(import|export)\b/m.test(text)),
    );
  const compile = needsCompiler
    ? await compiler(language === 'typescript')
    : (code: string) => code;
  const asBody = asFunctionBody(program);
  const declarations = outline.statements.filter(({ type }) => type === 'ambient_declaration');
  const loading = target ? [...asWritten(program, target), ...declarations.map(blank)] : [];
  const body = compile(applyEdits(text, asBody));
  const plain = outline.statements.some(awaitsAtTop) ? `void async function () {${body}\n}` : body;
  return {
    plain,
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
    node.ancestors().some(({ type }) => type === 'ambient_declaration');
  return (node.type === 'internal_module' || node.type === 'module') && !isDeclared();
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
