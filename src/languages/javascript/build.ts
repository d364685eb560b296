import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Build } from '../../run/host.js';
import { ownFile } from '../../system/own-files.js';
import { buildInWorkspace } from '../../system/script-build.js';
import type { BuildPlace } from '../../system/workspace.js';
import type { Program } from '../language.js';

export function build(program: Program, place: BuildPlace): Promise<Build> {
  return buildInWorkspace({ ...program, isModule: isModule(place.path) }, place, {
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
