// The judge, which the check view loads on first use.
export { fix } from '../../src/judge/fix.js';
export { judge } from '../../src/judge/judge.js';
export { DEFAULT_BUDGET, settingsOf } from '../../src/judge/options.js';
export { trace } from '../../src/judge/trace.js';
export { PageHost } from './host.js';
