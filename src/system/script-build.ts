import type { Program } from '../languages/language.js';
import type { Build } from '../run/host.js';
import { buildScript } from '../run/script.js';
import { mirror } from './mirror.js';
import { driverLauncher, type DriverCommand } from './process-channel.js';
import type { BuildPlace } from './workspace.js';

/** The build of a script, which this driver runs. */
export function buildInWorkspace(
  program: Program,
  place: BuildPlace,
  driver: DriverCommand,
): Promise<Build> {
  const { workspace, path } = place;
  const copy = mirror(path, program.outline, workspace);
  let plans = 0;
  return buildScript(program, (plan) => {
    const file = `plan-${plans++}.json`;
    workspace.write(file, JSON.stringify(plan));
    const command = { ...driver, args: [...driver.args, file, path, copy] };
    return driverLauncher(workspace, command, 'quick');
  });
}
