import type { Build } from '../../run/host.js';
import { toolchainFailed } from '../../system/compiler-errors.js';
import { buildInWorkspace } from '../../system/script-build.js';
import { identityOf, runTool, toolchainOf } from '../../system/toolchain.js';
import { IS_WINDOWS, type BuildPlace, type Workspace } from '../../system/workspace.js';
import type { Program } from '../language.js';

/** Old enough in its syntax for any Python to say no. JSON keeps a Korean path whole. */
const ASK_PYTHON =
  'import json, sys; assert sys.version_info >= (3, 8); print("at " + json.dumps(sys.executable))';

const pythons = new Map<string, string>();

export async function build(program: Program, place: BuildPlace): Promise<Build> {
  for (const part of ['driver', 'loader', 'mirror'])
    place.workspace.copyDriver(`python/stardart_${part}.py`);
  const python = await findPython(place.workspace);
  const args = ['-B', '-X', 'utf8', 'stardart_driver.py'];
  return buildInWorkspace(program, place, { program: python, args });
}

/** Not the shim or launcher that starts it, which would be slow to start again and again. */
async function findPython(workspace: Workspace): Promise<string> {
  // The launcher of Windows ignores an active environment.
  const launcher = process.env.VIRTUAL_ENV || process.env.CONDA_PREFIX ? [] : ['py -3'];
  const usual = IS_WINDOWS ? [...launcher, 'python', 'python3'] : ['python3', 'python'];
  // Stubs and old versions fail in too many ways to list, so any failure moves on.
  const toolchain = { ...toolchainOf('python', 'PYTHON', ...usual), isUnfit: /^/ };
  const key = identityOf(toolchain);
  if (!pythons.has(key)) {
    const { output } = await runTool(workspace, toolchain, ['-c', ASK_PYTHON]);
    const path = /^at (".+")$/m.exec(output)?.[1];
    if (path === undefined) throw toolchainFailed(output);
    pythons.set(key, JSON.parse(path) as string);
  }
  return pythons.get(key)!;
}
