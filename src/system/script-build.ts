import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Program } from '../languages/language.js';
import type { Build, Uncopied } from '../run/host.js';
import { buildScript } from '../run/script.js';
import { driverLauncher, type DriverCommand } from './process-channel.js';
import type { BuildPlace } from './workspace.js';

/** The root of the user's disk lies this deep in the mirror, so that `..` stays ours even there. */
const MIRROR = '_/_/_/_/_/_/_/_';
const LOG = 'uncopied';

/** The build of a script, which this driver runs in a mirror of the user's folders. */
export async function buildInWorkspace(
  program: Program,
  { workspace, shared, path }: BuildPlace,
  driver: DriverCommand,
): Promise<Build> {
  const mirror = shared.makeFolder(MIRROR);
  const log = join(workspace.folder, LOG);
  let plans = 0;
  const build = await buildScript(program, (plan) => {
    const file = `plan-${plans++}.json`;
    workspace.write(file, JSON.stringify(plan));
    const command = { ...driver, args: [...driver.args, file, path, mirror, log] };
    return driverLauncher(workspace, command, 'quick');
  });
  return { ...build, uncopied: () => readLog(log) };
}

function readLog(log: string): Uncopied[] {
  const lines = existsSync(log) ? readFileSync(log, 'utf8').split('\n').slice(0, -1) : [];
  return lines.map((line) => JSON.parse(line) as Uncopied);
}
