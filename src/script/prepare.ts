import { Obstacle } from '../trial/obstacle.js';
import { choose } from './choose.js';
import type { Choice } from './choose.js';
import { wrap } from './commonjs.js';
import { assignRoles, blank } from './roles.js';
import type { Role } from './roles.js';
import { contains, survey } from './survey.js';
import type { ScriptRoutine, Surveyed } from './survey.js';
import { readSource } from './syntax.js';
import type { Dialect } from './syntax.js';

export interface Script {
  /** An expression for a `ScriptModule`. Its lines are those of the source. */
  readonly code: string;
  readonly choice: Choice<ScriptRoutine>;
}

/** Keeps what the function needs of a source, so that it can be loaded afresh for any game. */
export async function prepareScript(
  source: string,
  dialect: Dialect,
  wanted?: string,
): Promise<Script> {
  const { code, program } = await readSource(source, dialect);
  const statements = survey(program, code);
  const choice = choose(
    statements.flatMap(({ routines }) => routines),
    wanted,
  );
  const { target, rivals } = choice;
  const roles = assignRoles(
    statements,
    target.root,
    rivals.map(({ root }) => root),
  );

  let kept = '';
  let at = 0;
  statements.forEach((statement, index) => {
    const { start, end } = statement.node;
    kept += code.slice(at, start) + rewrite(statement, roles[index]!, code.slice(start, end));
    at = end;
  });
  return { code: wrap(`${kept}\nreturn ${target.callee};`), choice };
}

function rewrite({ node, kind }: Surveyed, role: Role, text: string): string {
  const awaits = contains(
    node,
    (inner) => inner.type === 'AwaitExpression' || ('await' in inner && inner.await),
  );
  if (awaits && role === 'needed')
    throw new Obstacle({ code: 'unsupported-syntax', syntax: 'top-level await' });
  if (awaits || role === 'unused') return blank(text);
  // The semicolon stands in for one that a dropped neighbour may have supplied.
  if (role === 'needed' || (kind === 'definition' && node.type !== 'ExpressionStatement'))
    return `${text};`;
  // Unlike const and let, var outlives the try block.
  return `try { ${text.replace(/^(const|let)\b/, 'var')} } catch {}`;
}
