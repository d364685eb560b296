import type * as Pyodide from 'pyodide';
import DRIVER from '../../drivers/python/stardart_driver.py?raw';
import LOADER from '../../drivers/python/stardart_loader.py?raw';
import PAGE from '../../drivers/python/stardart_page.py?raw';
import { DRIVER_LIMITS } from '../../src/run/limits.js';
import { printer, type FromWorker, type ToWorker } from './messages.js';

interface Proxied<Value> {
  toJs(): Value;
  destroy(): void;
}
interface PythonDriver {
  run(
    lines: string,
    fresh: boolean,
    variant: number,
  ): Proxied<[Uint8Array, number, number, string]>;
  destroy(): void;
}
interface PageModule {
  start(plan: string, say: (json: string) => void, watch?: (text: string) => void): PythonDriver;
}

const reply: (message: FromWorker) => void = postMessage.bind(self);
const decoder = new TextDecoder();
let page: PageModule | undefined;
let driver: PythonDriver | undefined;

/** Counts what Pyodide downloads, and names the type of its wasm, which not every host does. */
function watchDownloads(): void {
  const plainFetch = fetch.bind(self);
  let bytes = 0;
  // Pyodide would wait for ever. Told of this, the page ends the worker.
  const giveUp = (): Promise<never> =>
    new Promise(() => reply({ type: 'unloadable', cause: 'Pyodide' }));
  self.fetch = async (...request) => {
    const response = await plainFetch(...request).catch(() => null);
    if (!response?.ok) return giveUp();
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        reply({ type: 'downloaded', bytes: (bytes += chunk.length) });
        stream.enqueue(chunk);
      },
    });
    const headers = response.url.endsWith('.wasm')
      ? { 'content-type': 'application/wasm' }
      : undefined;
    response.body!.pipeTo(counter.writable, { preventAbort: true }).catch(giveUp);
    return new Response(counter.readable, { headers });
  };
}

async function loadPython(folder: string): Promise<PageModule> {
  watchDownloads();
  const { loadPyodide } = (await import(
    /* @vite-ignore */ `${folder}pyodide.mjs`
  )) as typeof Pyodide;
  const mute = (): null => null;
  const streams = { stdin: mute, stdout: mute, stderr: mute };
  const python = await loadPyodide({ indexURL: folder, env: DRIVER_LIMITS, ...streams });
  const files = { stardart_driver: DRIVER, stardart_loader: LOADER, stardart_page: PAGE };
  const disk = python.FS as { writeFile(name: string, text: string): void };
  for (const [name, text] of Object.entries(files)) disk.writeFile(`${name}.py`, text);
  return python.pyimport('stardart_page') as PageModule;
}

function serve(request: ToWorker): void {
  if (request.type === 'plan') {
    const say = (json: string): void => reply(JSON.parse(json) as FromWorker);
    const watch = request.printLimit > 0 ? printer(reply, request.printLimit) : undefined;
    driver?.destroy();
    driver = page!.start(JSON.stringify(request.plan), say, watch);
    return;
  }
  const result = driver!.run(decoder.decode(request.lines), request.fresh, request.variant);
  const [bytes, ns, line, detail] = result.toJs();
  result.destroy();
  const answers = new Int32Array(bytes.slice().buffer);
  reply({ type: 'batch', answers, ns, line: line || undefined, detail: detail || undefined });
}

async function receive(request: ToWorker): Promise<void> {
  try {
    if (request.type === 'plan') page ??= await loadPython(request.folder);
  } catch (error) {
    return reply({ type: 'unloadable', cause: String(error) });
  }
  try {
    serve(request);
  } catch (error) {
    // The driver catches all that Python can, so Python itself has ended.
    const { status } = error as { status?: number };
    if (status === undefined) reply({ type: 'ended', ending: { code: 'memory' } });
    else reply({ type: 'ended', ending: { code: 'exit', status } });
  }
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => void receive(data));
reply({ type: 'listening' });
