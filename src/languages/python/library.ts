import type { Library } from '../../syntax/library.js';

export const library: Library = {
  prints: 'print sys.stdout.write sys.stderr.write',
  reachesOutside: 'open system popen __import__',
  harmlessModules: 're math collections functools itertools operator typing string heapq',
  builtIn: `abs all any bool chr dict divmod enumerate filter float int isinstance len list map max
    min ord pow print range reversed round set sorted str sum tuple type zip`,
  imports: '',
  self: 'self cls',
  binds: '',
  pushes: 'append',
  takesLast: 'pop',
  finds: 'index find',
  readsAt: 'get',
  setsAt: '',
  measures: 'len',
  counts: 'range enumerate',
  passesIndex: '',
  wrapsList: 'deque',
  asks: '',
  equals: '',
  contains: 'endswith',
  takesPattern: 'compile findall finditer match search sub split',
  makesNumber: 'int',
  rounds: 'floor trunc ceil round int',
  mixedUp: { find: 'rfind', startswith: 'endswith', popleft: 'pop' },
  widerTypes: {},
  traps: [
    // It takes the first equal item away, which need not be the last item.
    [/^(\w+)\.remove\(.+\)$/, '$1.pop()'],
    // It replaces every match, unless it is given a count.
    [/^(.+\.replace\(.+, ?.+), ?1\)$/, '$1)'],
    [/^(.+\.replace\([^,]+, ?(''|""))\)$/, '$1, 1)'],
    // All three items are one and the same list.
    [/^\[(\[.*\]|\{.*\})\] ?\* ?(\d)$/, '[$1 for _ in range($2)]'],
    [/^(\S+) is not (?!None)(\S+)$/, '$1 != $2'],
    [/^(\S+) is (?!None)(\S+)$/, '$1 == $2'],
  ],
};
