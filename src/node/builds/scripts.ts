import { fileURLToPath } from 'node:url';
import type { Build } from '../../judge/host.js';
import { buildScript } from '../../judge/script.js';
import type { Program } from '../../languages/language.js';
import { driverLauncher, type DriverCommand } from '../process-channel.js';
import { commandsFor, runTool } from '../toolchain.js';
import { ownFile } from '../own-files.js';
import { IS_WINDOWS, type Workspace } from '../workspace.js';
import { toolchainFailed, type Site } from './compiling.js';

/** Old enough in its syntax for any Python to say no. JSON keeps a Korean path whole. */
const ASK_PYTHON =
  'import json, sys; assert sys.version_info >= (3, 8); print("at " + json.dumps(sys.executable))';

const pythons = new Map<string, string>();

export function buildJavaScript(program: Program, site: Site): Promise<Build> {
  return build(program, site, {
    program: process.execPath,
    args: ['--max-old-space-size=512', fileURLToPath(ownFile('dist/driver.cjs'))],
    // Loading extra certificates would double the time to start.
    env: { NODE_EXTRA_CA_CERTS: undefined },
    ownChannel: true,
  });
}

export async function buildPython(program: Program, site: Site): Promise<Build> {
  site.workspace.copyDriver('python/stardart_driver.py');
  site.workspace.copyDriver('python/stardart_loader.py');
  const python = await findPython(site.workspace);
  return build(program, site, {
    program: python,
    args: ['-B', '-X', 'utf8', 'stardart_driver.py'],
  });
}

function build(program: Program, site: Site, driver: DriverCommand): Promise<Build> {
  const { workspace, path } = site;
  let plans = 0;
  return buildScript(program, (plan) => {
    const file = `plan-${plans++}.json`;
    workspace.write(file, JSON.stringify(plan));
    const command = { ...driver, args: [...driver.args, file, path] };
    return driverLauncher(workspace, command, 'quick');
  });
}

/** Not the shim or launcher that starts it, which would be slow to start again and again. */
async function findPython(workspace: Workspace): Promise<string> {
  const usual = IS_WINDOWS ? ['py -3', 'python', 'python3'] : ['python3', 'python'];
  // Stubs and old versions fail in too many ways to list, so any failure moves on.
  const toolchain = {
    language: 'python',
    variable: 'PYTHON',
    commands: commandsFor('PYTHON', ...usual),
    isUnfit: /^/,
  };
  const key = JSON.stringify([toolchain.commands, process.env.PATH]);
  if (!pythons.has(key)) {
    const { output } = await runTool(workspace, toolchain, ['-c', ASK_PYTHON]);
    const path = /^at (".+")$/m.exec(output)?.[1];
    if (path === undefined) throw toolchainFailed(output);
    pythons.set(key, JSON.parse(path) as string);
  }
  return pythons.get(key)!;
}
