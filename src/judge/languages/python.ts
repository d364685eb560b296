import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { choose } from '../../script/choose.js';
import type { Routine } from '../../script/choose.js';
import { assignRoles } from '../../script/roles.js';
import type { Statement } from '../../script/roles.js';
import { Obstacle } from '../../trial/obstacle.js';
import type { Build, Job } from '../language.js';
import { commandsFor, runTool } from '../toolchain.js';
import { IS_WINDOWS } from '../workspace.js';

/** What survey.py finds. */
interface Survey {
  /** Not the shim or launcher that started it, which would be slow to start again and again. */
  readonly executable: string;
  readonly error: { readonly output: string; readonly line: number | null } | null;
  readonly statements: readonly Statement[];
  readonly routines: readonly Routine[];
}

const FLAGS = ['-B', '-X', 'utf8'];

export async function build({ path, source, wanted, workspace }: Job): Promise<Build> {
  workspace.write('solution.txt', source);
  workspace.copyDriver('survey.py', 'stardart_survey.py');
  workspace.copyDriver('driver.py', 'stardart_driver.py');
  const toolchain = {
    language: 'python',
    variable: 'PYTHON',
    commands: commandsFor(
      'PYTHON',
      ...(IS_WINDOWS ? ['py -3', 'python', 'python3'] : ['python3', 'python']),
    ),
    // The Microsoft Store's stub, the one on macOS, and Python 2.
    stub: /Python was not found|"status":9009|xcode-select|Unknown option: -X|-X is reserved/,
  };
  const { ok, output } = await runTool(workspace, toolchain, [...FLAGS, 'stardart_survey.py']);
  if (!ok) throw new Obstacle({ code: 'toolchain-failed', output });

  const { executable, error, statements, routines } = JSON.parse(
    readFileSync(join(workspace.folder, 'survey.json'), 'utf8'),
  ) as Survey;
  if (error) throw new Obstacle({ code: 'compile-error', ...error });
  const choice = choose(routines, wanted);
  const root = ({ owner, name }: Routine): string => owner ?? name;
  const roles = assignRoles(statements, root(choice.target), choice.rivals.map(root));
  workspace.write('plan.json', JSON.stringify({ path, roles, ...choice.target }));
  return {
    choice,
    fresh: 'quick',
    program: { command: executable, args: [...FLAGS, 'stardart_driver.py'] },
  };
}
