import { readFile } from 'node:fs/promises';
import { setFlagsFromString } from 'node:v8';
import { parse } from '../../src/source/parse.js';

setFlagsFromString('--liftoff-only');

const readGrammar = (language) =>
  readFile(`node_modules/@repomix/tree-sitter-wasms/out/tree-sitter-${language}.wasm`);

export const sourceOf = (language, text, signal = undefined) =>
  parse(text, language, readGrammar, signal);
