import { parse } from 'acorn';
import type { Options, Program } from 'acorn';
import { Obstacle } from '../trial/obstacle.js';
import { toCommonJs } from './commonjs.js';

export type Dialect = 'javascript' | 'typescript';

export interface Parsed {
  /** CommonJS, with every line where it was in the source. */
  readonly code: string;
  readonly program: Program;
}

const SLOPPY: Options = {
  ecmaVersion: 'latest',
  locations: true,
  ranges: true,
  allowReturnOutsideFunction: true,
};

/** Reads a script, an ES module or TypeScript. Throws an `Obstacle` for a syntax error. */
export async function readSource(source: string, dialect: Dialect): Promise<Parsed> {
  const text = source.replace(/^#!/, '//');
  if (dialect === 'javascript') {
    const script = tryParse(text, SLOPPY);
    if (!(script instanceof SyntaxError)) return { code: text, program: script };
    const module = tryParse(text, { ...SLOPPY, sourceType: 'module' });
    // The reading that got further is the one that the author meant.
    if (module instanceof SyntaxError)
      throw compileError(script.pos > module.pos ? script : module);
    // The compiler is slow to load, and a module that only exports declarations does without it.
    const code = `'use strict';${withoutExports(text, module)}`;
    const program = tryParse(code, SLOPPY);
    if (!(program instanceof SyntaxError) && !/\bimport\b/.test(code)) return { code, program };
  }
  const code = await compile(text, dialect);
  const program = tryParse(code, { ...SLOPPY, allowAwaitOutsideFunction: true });
  if (program instanceof SyntaxError) throw compileError(program);
  return { code, program };
}

function withoutExports(source: string, { body }: Program): string {
  return body.reduceRight(
    (text, node) =>
      node.type === 'ExportNamedDeclaration' && node.declaration
        ? text.slice(0, node.start) + text.slice(node.start + 'export'.length)
        : text,
    source,
  );
}

async function compile(source: string, dialect: Dialect): Promise<string> {
  // The compiler would drop a namespace without a word.
  if (
    dialect === 'typescript' &&
    /^\s*(export\s+)?(namespace|module)\s+[\w$.]+\s*\{/m.test(source)
  ) {
    throw new Obstacle({ code: 'unsupported-syntax', syntax: 'namespace' });
  }
  const compiler = await import('sucrase');
  try {
    return toCommonJs(compiler, source, dialect === 'typescript');
  } catch (error) {
    throw error instanceof SyntaxError ? compileError(error) : error;
  }
}

type ParseError = SyntaxError & { pos: number };

function tryParse(code: string, options: Options): Program | ParseError {
  try {
    return parse(code, options);
  } catch (error) {
    if (error instanceof SyntaxError) return error as ParseError;
    throw error;
  }
}

function compileError({ message, loc }: SyntaxError & { loc?: { line: number } }): Obstacle {
  const output = `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`;
  return new Obstacle({ code: 'compile-error', output, line: loc?.line ?? null });
}
