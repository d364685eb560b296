// The judge, which the check view loads on first use.
export { fix } from '../../src/judge/fix.js';
export { check } from '../../src/judge/check.js';
export { DEFAULT_BUDGET, settingsOf } from '../../src/judge/options.js';
export { trace } from '../../src/judge/trace.js';
export { PageHost } from './host.js';
