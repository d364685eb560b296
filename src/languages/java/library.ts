import type { Library } from '../../syntax/library.js';

export const library: Library = {
  prints: 'System.out System.err',
  reachesOutside: `Runtime ProcessBuilder PrintWriter File Files FileReader FileWriter
    FileInputStream FileOutputStream FileChannel FileSystem FileSystems FileHandler FileUtils`,
  harmlessModules: '',
  builtIn: '',
  imports: '',
  self: 'this',
  binds: '',
  pushes: 'add push append',
  takesLast: 'pop peek getLast peekLast pollLast removeLast lastElement',
  finds: 'indexOf',
  readsAt: 'charAt get substring',
  setsAt: 'set',
  measures: 'length size',
  counts: '',
  passesIndex: '',
  wrapsList: '',
  asks: '',
  equals: 'equals',
  contains: 'contains endsWith',
  takesPattern: 'compile matches split replaceAll replaceFirst',
  makesNumber: 'parseInt valueOf getNumericValue',
  rounds: 'floor ceil round',
  mixedUp: {
    replace: 'replaceAll',
    replaceFirst: 'replaceAll',
    startsWith: 'endsWith',
    peek: 'peekLast',
    poll: 'pollLast',
  },
  widerTypes: { byte: 'int', char: 'int', Byte: 'Integer' },
  traps: [
    // Given an Integer, it takes the first equal item away, which need not be the last item.
    [/^(\w+)\.remove\(.+\)$/, '$1.remove($1.size() - 1)'],
    // It takes every match away, and so a later throw that is the same.
    [/^(\w+)\.replace\(([\w.()]+), ?""\)$/, '$1.substring($2.length())'],
    // It drops the empty pieces at the end.
    [/^(.+\.split\("[^"]+")\)$/, '$1, -1)'],
    // `==` asks whether two texts are one and the same object.
    [/^([^&|]+?) ?== ?("[^"]*")$/, '$1.equals($2)'],
    [/^([^&|]+?) ?!= ?("[^"]*")$/, '!$1.equals($2)'],
  ],
};
