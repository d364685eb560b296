import { fileURLToPath } from 'node:url';
import { prepareScript } from '../../script/prepare.js';
import type { Build, Job } from '../language.js';

export async function build({ path, source, wanted, workspace }: Job): Promise<Build> {
  const { code, choice } = await prepareScript(
    source,
    /\.[cm]?ts$/i.test(path) ? 'typescript' : 'javascript',
    wanted,
  );
  workspace.write('solution.js', code);
  const driver = fileURLToPath(new URL('../node-driver.js', import.meta.url));
  return {
    choice,
    fresh: 'quick',
    program: {
      command: process.execPath,
      args: ['--max-old-space-size=512', driver, path],
      // Loading extra certificates would double the time to start.
      env: { NODE_EXTRA_CA_CERTS: undefined },
      ownChannel: true,
    },
  };
}
