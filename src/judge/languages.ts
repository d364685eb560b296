import type { Language } from './language.js';

interface Entry {
  readonly name: string;
  readonly extensions: readonly string[];
  load(): Promise<Language>;
}

export const LANGUAGES: readonly Entry[] = [
  {
    name: 'javascript',
    extensions: ['.js', '.mjs', '.cjs'],
    load: () => import('./languages/javascript.js'),
  },
  {
    name: 'typescript',
    extensions: ['.ts', '.mts', '.cts'],
    load: () => import('./languages/javascript.js'),
  },
  {
    name: 'python',
    extensions: ['.py', '.python3', '.python', '.py3'],
    load: () => import('./languages/python.js'),
  },
  { name: 'java', extensions: ['.java'], load: () => import('./languages/java.js') },
  {
    name: 'cpp',
    extensions: ['.cpp', '.cc', '.cxx', '.c++'],
    load: () => import('./languages/cpp.js'),
  },
  { name: 'swift', extensions: ['.swift'], load: () => import('./languages/swift.js') },
];
