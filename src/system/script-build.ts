import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Program } from '../languages/language.js';
import type { Build } from '../run/host.js';
import { buildScript } from '../run/script.js';
import { toolchainFailed, type BuildPlace } from './compiling.js';
import { mirror } from './mirror.js';
import { ownFile } from './own-files.js';
import { driverLauncher, type DriverCommand } from './process-channel.js';
import { commandsFor, identityOf, runTool } from './toolchain.js';
import { IS_WINDOWS, type Workspace } from './workspace.js';

/** Old enough in its syntax for any Python to say no. JSON keeps a Korean path whole. */
const ASK_PYTHON =
  'import json, sys; assert sys.version_info >= (3, 8); print("at " + json.dumps(sys.executable))';

const pythons = new Map<string, string>();

export function buildJavaScript(program: Program, place: BuildPlace): Promise<Build> {
  return build({ ...program, isModule: isModule(place.path) }, place, {
    program: process.execPath,
    args: ['--max-old-space-size=512', fileURLToPath(ownFile('dist/driver.cjs'))],
    // Loading extra certificates would double the time to start.
    env: { NODE_EXTRA_CA_CERTS: undefined },
    ownChannel: true,
  });
}

/** As Node decides it: by the extension, or else by the nearest package.json. */
function isModule(path: string): boolean | undefined {
  const letter = /\.([cm])[jt]s$/i.exec(path)?.[1];
  if (letter) return letter.toLowerCase() === 'm';
  for (let folder = dirname(path); ; folder = dirname(folder)) {
    try {
      const { type } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
        type?: string;
      };
      return type === 'module' || type === 'commonjs' ? type === 'module' : undefined;
    } catch {
      if (folder === dirname(folder)) return undefined;
    }
  }
}

export async function buildPython(program: Program, place: BuildPlace): Promise<Build> {
  for (const part of ['driver', 'loader', 'mirror'])
    place.workspace.copyDriver(`python/stardart_${part}.py`);
  const python = await findPython(place.workspace);
  return build(program, place, {
    program: python,
    args: ['-B', '-X', 'utf8', 'stardart_driver.py'],
  });
}

function build(program: Program, place: BuildPlace, driver: DriverCommand): Promise<Build> {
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

/** Not the shim or launcher that starts it, which would be slow to start again and again. */
async function findPython(workspace: Workspace): Promise<string> {
  // The launcher of Windows ignores an active environment.
  const launcher = process.env.VIRTUAL_ENV || process.env.CONDA_PREFIX ? [] : ['py -3'];
  const usual = IS_WINDOWS ? [...launcher, 'python', 'python3'] : ['python3', 'python'];
  // Stubs and old versions fail in too many ways to list, so any failure moves on.
  const toolchain = {
    language: 'python',
    variable: 'PYTHON',
    commands: commandsFor('PYTHON', ...usual),
    isUnfit: /^/,
  };
  const key = identityOf(toolchain);
  if (!pythons.has(key)) {
    const { output } = await runTool(workspace, toolchain, ['-c', ASK_PYTHON]);
    const path = /^at (".+")$/m.exec(output)?.[1];
    if (path === undefined) throw toolchainFailed(output);
    pythons.set(key, JSON.parse(path) as string);
  }
  return pythons.get(key)!;
}
