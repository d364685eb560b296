import type { Library } from '../../syntax/library.js';

export const library: Library = {
  prints: 'printf cout cerr std::cout std::cerr',
  reachesOutside: 'open fopen freopen popen system fstream ofstream',
  harmlessModules: '',
  builtIn: '',
  imports: '',
  self: 'this',
  binds: '',
  pushes: 'push_back emplace_back push append',
  takesLast: 'back top pop_back pop',
  finds: 'find',
  readsAt: 'at substr',
  setsAt: '',
  measures: 'length size',
  counts: '',
  passesIndex: '',
  wrapsList: '',
  asks: '',
  equals: '',
  contains: 'contains',
  takesPattern: '',
  makesNumber: 'stoi int',
  rounds: 'floor trunc ceil round int',
  mixedUp: { front: 'back', find: 'rfind' },
  widerTypes: {
    char: 'int',
    'signed char': 'int',
    'unsigned char': 'int',
    'unsigned short': 'int',
    int8_t: 'int',
    uint8_t: 'int',
    uint16_t: 'int',
    auto: 'int',
  },
  traps: [
    // Its second argument is a length, and no end.
    [/^(\w+\.substr)\(([\w[\]]+), ?([^,]+)\)$/, '$1($2, $3 - $2)'],
    // A size has no sign, so it never goes below 0.
    [/^(\w+\.(size|length)\(\) ?- ?\d) ?(>=? ?-?\d)$/, '(int) $1 $3'],
  ],
};
