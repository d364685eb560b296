import { basename, dirname, join } from 'node:path';
import type { Routine } from '../../script/choose.js';
import type { Program } from '../driver-runner.js';
import { chooseOrCompile } from '../language.js';
import type { Build, Job, Trace } from '../language.js';
import {
  CHARACTER,
  COMMENT,
  NAME,
  STRING,
  blankOut,
  callsIn,
  outline,
  unusedAt,
} from '../outline.js';
import type { Grammar, Piece } from '../outline.js';
import { buildFailure, commandsFor, errorLines, runTool } from '../toolchain.js';
import type { Outcome } from '../toolchain.js';
import { IS_WINDOWS } from '../workspace.js';

const GRAMMAR: Grammar = {
  opaque: new RegExp(
    String.raw`${COMMENT}|R"(\w*)\([^]*?\)\1"|${STRING}|${CHARACTER}|^[ \t]*#(?:\\\n|(?!/\*).)*`,
    'gm',
  ),
  container: new RegExp(String.raw`\b(?:class|struct|namespace)\b\s*(${NAME})?[^(=]*$`, 'u'),
};
const FUNCTION = new RegExp(String.raw`^([^(=]*?)(?:(${NAME})::)?(${NAME})\s*\(([^()]*)\)`, 'u');
const MISSING_HEADER = /fatal error: '?([\w/+-]+(?:\.\w+)?)'?(?:: No such file| file not found)/;
const FILE = 'solution.cpp';

// Without -fno-finite-loops, the optimiser deletes an endless loop.
const PLAIN = [
  '-O2',
  '-fno-finite-loops',
  '-fsanitize=return',
  '-fsanitize-undefined-trap-on-error',
];
// The libraries check their containers, and the sanitizer checks plain arrays.
const BOUNDS = [
  '-D_GLIBCXX_ASSERTIONS',
  '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG',
  '-fsanitize=bounds',
];
const DEBUG = [
  '-g',
  '-fsanitize=address,return,integer-divide-by-zero',
  '-fno-sanitize-recover=all',
  ...BOUNDS,
];
/** Visual C++ lets one header bring in many. This also serves files written in C++20. */
const LENIENT = ['-std=gnu++20', '-include', 'bits/stdc++.h'];

interface CppRoutine extends Routine {
  readonly piece: Piece;
  /** An expression that calls it with `game`. */
  readonly call: string;
}

export async function build(job: Job): Promise<Build> {
  const { workspace, path } = job;
  const toolchain = {
    language: 'cpp',
    variable: 'CXX',
    commands: commandsFor('CXX', 'g++', 'clang++', 'c++'),
    stub: /xcode-select/,
  };
  const flags = ['-std=gnu++17', '-w', '-iquote', dirname(path), '-idirafter', 'fallback'];
  const compile = (...args: string[]): Promise<Outcome> =>
    runTool(workspace, toolchain, [...flags, ...args]);
  const failure = ({ output }: Outcome): Error => buildFailure(output, FILE, basename(path));
  let source = job.source;
  workspace.write(FILE, source);
  workspace.copyDriver('driver.cpp');
  workspace.copyDriver('call.cpp');
  workspace.copyDriver('standard.h', 'fallback/bits/stdc++.h');

  const pieces = outline(source, GRAMMAR);
  const choice = await chooseOrCompile(
    pieces.flatMap((piece) => toFunction(piece, pieces)),
    job,
    async () => {
      const outcome = await compile('-fsyntax-only', '-Dmain=user_main', ...LENIENT, FILE);
      // A missing header says nothing about the syntax.
      if (!outcome.ok && !MISSING_HEADER.test(outcome.output)) throw failure(outcome);
    },
  );
  workspace.write('target.h', `#define STARDART_CALL(game) ${choice.target.call}\n`);

  const checked = (): Promise<Outcome> => compile(...PLAIN, ...BOUNDS, '-c', 'call.cpp');
  const [driver, first] = await Promise.all([compile('-O1', '-c', 'driver.cpp'), checked()]);
  if (!driver.ok) throw failure(driver);

  const stubs = new Set<string>();
  let last = first;
  for (; !last.ok; last = await checked()) {
    const header = MISSING_HEADER.exec(last.output)?.[1];
    // A missing header is left empty, and whatever fails without it and is not needed is dropped.
    const lean =
      stubs.size === 0
        ? source
        : blankOut(source, unusedAt(errorLines(last.output, FILE), pieces, choice.target.piece));
    if (header !== undefined && !stubs.has(header))
      workspace.write(join('fallback', header), (stubs.add(header), ''));
    else if (!flags.includes('-include')) flags.push(...LENIENT);
    else if (lean !== source) workspace.write(FILE, (source = lean));
    else throw failure(stubs.size === 0 ? last : { ok: false, output: first.output + last.output });
  }

  const link = async (name: string, ...args: string[]): Promise<Program> => {
    // The driver goes first, so that it moves the standard streams before any global prints.
    const outcome = await compile('-pthread', '-o', name, 'driver.o', ...args);
    if (!outcome.ok) throw failure(outcome);
    const env = {
      ASAN_OPTIONS: 'handle_abort=1:detect_leaks=0:print_legend=0',
      UBSAN_OPTIONS: 'print_stacktrace=1',
    };
    return { command: join(workspace.folder, name), args: [], env };
  };
  return {
    choice,
    fresh: IS_WINDOWS ? 'restart' : 'slow',
    program: await link('checked.exe', 'call.o'),
    unchecked: () => link('plain.exe', ...PLAIN, 'call.cpp'),
    // Not every toolchain has the sanitizers' libraries.
    debug: {
      build: () => link('debug.exe', ...DEBUG, '-DSTARDART_DEBUG', 'call.cpp').catch(() => null),
      read: readTrace,
    },
  };
}

function toFunction(piece: Piece, pieces: readonly Piece[]): CppRoutine[] {
  const [, type = '', qualifier, name, parameters = ''] = FUNCTION.exec(piece.head) ?? [];
  if (name === undefined || piece.isContainer || piece.head === piece.code) return [];
  const owners = qualifier === undefined ? piece.owners : [...piece.owners, qualifier];
  const owner = owners.at(-1) ?? null;
  const isMember = pieces.some(
    ({ isContainer, head }) =>
      isContainer && !/\bnamespace\b/.test(head) && GRAMMAR.container.exec(head)?.[1] === owner,
  );
  const takesGame =
    /^[^,]*\b(string|string_view|char\b.*[*[])[^,>]*(,[^,]+=[^,]+)*$/.test(parameters) &&
    name !== owner;
  const callee = isMember ? `${owners.join('::')}().${name}` : ['', ...owners, name].join('::');
  return [
    {
      name,
      owner,
      piece,
      takesGame,
      line: piece.line,
      fits: takesGame && /\b(int|long|short|double|float|auto|ll|int\d+_t)\s*$/.test(type),
      uses: callsIn(piece.code),
      call: `${callee}(${/\bchar\b/.test(parameters.split(',')[0]!) ? '&game[0]' : 'game'})`,
    },
  ];
}

function readTrace(output: string): Trace {
  const find = (pattern: RegExp): string | undefined => pattern.exec(output)?.[1];
  const line = find(/solution\.cpp:(\d+)/);
  const isAssertion = /Assertion '.*(size\(\)|empty\(\)|_Nm).*' failed|Hardening assertion/.test(
    output,
  );
  const error = isAssertion
    ? 'index out of range, or an empty container'
    : (find(/runtime error: (.*)/) ?? find(/AddressSanitizer: ((?!ABRT)[\w-]+) on/));
  return {
    error: error ?? null,
    line: line === undefined ? null : Number(line),
    isOutOfRange: isAssertion || /out of bounds|buffer-(over|under)flow/.test(error ?? ''),
  };
}
