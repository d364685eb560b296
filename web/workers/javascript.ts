import { format } from 'node-inspect-extracted';
import { Driver, asFileFunction, type FileFunction } from '../../drivers/javascript/driver.js';
import { FILE_NAME, Loader, MissingImport } from '../../drivers/javascript/loader.js';
import type { Plan } from '../../src/run/script.js';
import { printer, type FromWorker, type ToWorker } from './messages.js';

/** The globals in lower case that Node has too. */
const SHARED =
  /^(globalThis|undefined|eval|is[A-Z]\w+|parse\w+|(de|en)codeURI\w*|(un)?escape|console|performance|structuredClone|atob|btoa|crypto|constructor)$/;

// Taken now, since the globals are about to go.
const reply: (message: FromWorker) => void = postMessage.bind(self);
const listen = addEventListener.bind(self);
const BROWSER =
  /(Firefox|Chrome|Safari)\/\d+/.exec(navigator.userAgent)?.[0].replace('/', ' ') ?? '';
const decoder = new TextDecoder();
const evaluate = eval;
let driver: Driver;

/** A worker's `location`, `name` and the like would get in the way of a solution's own variables. */
function resembleNode(
  print: (text: string) => void,
  isWatched: () => boolean,
  loader: Loader,
): void {
  for (let holder: unknown = globalThis; holder; holder = Object.getPrototypeOf(holder)) {
    const names = holder === Object.prototype ? [] : Object.getOwnPropertyNames(holder);
    const ownToWorkers = names.filter((name) => /^[a-z]/.test(name) && !SHARED.test(name));
    for (const name of ownToWorkers) Reflect.deleteProperty(holder, name);
  }
  const write = (text: unknown): unknown => isWatched() && print(String(text));
  const log = (...values: unknown[]): unknown => isWatched() && print(`${format(...values)}\n`);
  for (const name of Object.keys(console)) Object.assign(console, { [name]: log });

  const exit = (status = 0): never => {
    if (loader.isPlaying) reply({ type: 'ended', ending: { code: 'exit', status } });
    throw new Error(`process.exit(${status})`);
  };
  // Node's driver never lets a timer fire either.
  const timers =
    'setTimeout setInterval setImmediate clearTimeout clearInterval queueMicrotask'.split(' ');
  Object.assign(globalThis, Object.fromEntries(timers.map((name) => [name, () => 0])), {
    global: globalThis,
    process: { stdout: { write }, stderr: { write }, env: {}, argv: [], exit },
  });
}

function start(plan: Plan, printLimit: number): void {
  const print = printer(reply, printLimit);
  const loader = new Loader(print);
  reply({ type: 'started' });
  try {
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- it is parsed, and never called
    new Function(plan.plain);
  } catch (error) {
    return reply({ type: 'syntax', output: String(error), line: null, column: null });
  }

  resembleNode(print, () => printLimit > 0 && loader.isPlaying, loader);
  driver = new Driver(plan.codes, loader, (code) => {
    const file = evaluate(`${asFileFunction(code)}\n//# sourceURL=${FILE_NAME}`) as FileFunction;
    return () => {
      const module = { exports: {} };
      const require = (name: string): never => {
        throw new MissingImport(name);
      };
      file(Object.assign(require, { main: module }), module, module.exports, '', '', {}, loader);
    };
  });
  driver.start(reply, printLimit > 0, BROWSER);
}

listen('message', ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === 'plan') return start(data.plan, data.printLimit);
  const batch = driver.run(decoder.decode(data.lines), data.count, data.fresh, data.variant);
  reply({ type: 'batch', ...batch });
});
// A call of the solution that was left out may end an async function.
listen('unhandledrejection', (event) => event.preventDefault());
reply({ type: 'listening' });
