import { readFile } from 'node:fs/promises';
import { LANGUAGES } from '../../src/languages/table.js';
import { parse } from '../../src/syntax/parse.js';

export const readGrammar = (language) =>
  readFile(`node_modules/@repomix/tree-sitter-wasms/out/tree-sitter-${language}.wasm`);

export const sourceOf = (language, text, signal = undefined) =>
  parse(text, LANGUAGES[language], readGrammar, signal);
