import type { Library } from '../../syntax/library.js';

export const library: Library = {
  prints: 'console process.stdout.write process.stderr.write',
  reachesOutside: 'require process fetch open File FileReader',
  harmlessModules: '',
  builtIn: '',
  imports: 'require',
  self: 'this',
  binds: 'bind',
  pushes: 'push',
  takesLast: 'pop',
  finds: 'indexOf',
  readsAt: 'charAt at get slice substring substr',
  setsAt: 'set',
  measures: 'length size',
  counts: '',
  passesIndex: 'forEach map flatMap filter find findIndex some every',
  wrapsList: '',
  asks: '',
  equals: '',
  contains: 'includes endsWith',
  takesPattern: 'RegExp match search split replaceAll',
  makesNumber: 'Number parseInt',
  rounds: 'floor trunc ceil round parseInt',
  mixedUp: {
    replace: 'replaceAll',
    replaceAll: 'replace',
    shift: 'pop',
    pop: 'shift',
    startsWith: 'endsWith includes',
    substr: 'substring',
    substring: 'substr',
  },
  widerTypes: {
    Int8Array: 'Int32Array',
    Uint8Array: 'Int32Array',
    Uint16Array: 'Int32Array',
    Uint32Array: 'Int32Array',
  },
  traps: [
    // A global pattern remembers where its last match ended.
    [/^(\/.+\/\w*)g(\w*)$/, '$1$2'],
    // `map` passes the index too, which `parseInt` takes for a base.
    [/^([^]+\.map)\(parseInt\)$/, '$1(Number)'],
    // All three items are one and the same object.
    [/^(?:new )?Array\((\d)\)\.fill\(([[{].*)\)$/, 'Array.from({ length: $1 }, () => ($2))'],
    // 0 is falsy too.
    [/^([^|]+) \|\| ([^|]+)$/, '$1 ?? $2'],
  ],
};
