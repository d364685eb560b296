import { Caller, missingImport, show } from '../src/script/call.js';
import type { ScriptModule } from '../src/script/call.js';
import { PRINT_LIMIT } from '../src/trial/solution.js';
import { scriptUrl } from './workers.js';
import type { SolutionReply, SolutionRequest } from './workers.js';

declare function importScripts(url: string): void;

// Taken now, since a solution may assign to any global.
const reply: (message: SolutionReply) => void = postMessage.bind(self);
const decoder = new TextDecoder();
let caller: Caller;

/** Prints go where Node's would, for solutions that were written for it. */
function takeOverPrints(watched: boolean): void {
  let room = watched ? PRINT_LIMIT : 0;
  const write = (text: string): void => {
    if (room > 0) reply({ printed: String(text).slice(0, room) });
    room -= String(text).length;
  };
  const log = (...values: unknown[]): void => {
    if (room > 0)
      write(
        `${values.map((value) => (typeof value === 'string' ? value : show(value))).join(' ')}\n`,
      );
  };
  for (const name of Object.keys(console)) Object.assign(console, { [name]: log });
  Object.assign(self, {
    global: self,
    process: { stdout: { write }, stderr: { write }, env: {}, argv: [] },
  });
}

function load(code: string, watched: boolean): Caller {
  takeOverPrints(watched);
  Object.assign(Error, { stackTraceLimit: watched ? 100 : 0 });
  const url = scriptUrl(`self.stardartModule = ${code}`);
  importScripts(url);
  const { stardartModule } = self as unknown as { stardartModule: ScriptModule };
  return new Caller(() => {
    const module = { exports: {} };
    return stardartModule(missingImport, module, module.exports, '', '', {});
  }, url);
}

addEventListener('message', ({ data }: MessageEvent<SolutionRequest>) => {
  if ('code' in data) {
    caller = load(data.code, data.watched);
    reply({ ready: true });
  } else {
    reply({ batch: caller.run(decoder.decode(data.lines), data.count, data.fresh) });
  }
});
