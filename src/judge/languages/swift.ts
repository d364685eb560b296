import { basename, join } from 'node:path';
import type { Routine } from '../../script/choose.js';
import { assignRoles, blank } from '../../script/roles.js';
import type { Statement } from '../../script/roles.js';
import type { Program } from '../driver-runner.js';
import { chooseOrCompile } from '../language.js';
import type { Build, Job, Trace } from '../language.js';
import { COMMENT, NAME, STRING, blankOut, namesIn, outline } from '../outline.js';
import type { Grammar, Piece } from '../outline.js';
import { buildFailure, commandsFor, runTool } from '../toolchain.js';
import type { Outcome } from '../toolchain.js';

const INTERPOLATED = String.raw`"(?:\\\((?:${STRING}|[^"()\n]|\([^()\n]*\))*\)|\\.|[^"\\\n])*"`;
const LITERAL = String.raw`"""[^]*?"""|#"[^\n]*?"#|#/[^]*?/#|${INTERPOLATED}`;
const MODIFIERS = String.raw`^(?:(?:@\w+(?:\([^)]*\))?|public|private|fileprivate|internal|final|static|mutating|indirect|prefix|postfix|infix|class(?=\s+func))\s+)*`;

const GRAMMAR: Grammar = {
  opaque: new RegExp(`${COMMENT}|${LITERAL}`, 'g'),
  container: new RegExp(
    String.raw`${MODIFIERS}(?:class|struct|enum|extension)\s+(?!func\b|var\b)(${NAME})`,
    'u',
  ),
  endsAtLine: (before, after) =>
    !/([=,:+*/&|-]|->|^@\w+)$/.test(before.slice(-40)) &&
    !/^([.{?:=+*&|]|-[> ]|else\b|catch\b|where\b)/.test(after),
};
const FUNCTION = new RegExp(
  String.raw`${MODIFIERS}func\s+(${NAME})\s*(?:<[^>]*>)?\(([^]*)\)([^)]*)$`,
  'u',
);
const DECLARATION = new RegExp(
  String.raw`${MODIFIERS}(func|let|var|class|struct|enum|protocol|typealias|actor)\s+(?=[\p{L}_(])([^]*)`,
  'u',
);
const FILE = 'main.swift';

export async function build(job: Job): Promise<Build> {
  const { workspace, path, source } = job;
  const toolchain = {
    language: 'swift',
    variable: 'SWIFTC',
    commands: commandsFor('SWIFTC', 'swiftc'),
    stub: /xcode-select/,
  };
  const swiftc = (...args: string[]): Promise<Outcome> =>
    runTool(workspace, toolchain, ['-suppress-warnings', ...args]);
  const requireValidSyntax = async (): Promise<void> => {
    workspace.write('whole.swift', source);
    const { ok, output } = await swiftc('-parse', 'whole.swift');
    if (!ok) throw buildFailure(output, 'whole.swift', basename(path));
  };

  const pieces = outline(source, GRAMMAR);
  const choice = await chooseOrCompile(
    pieces.flatMap((piece) => toFunction(piece, source)),
    job,
    requireValidSyntax,
  );
  await requireValidSyntax();
  const { target, rivals } = choice;
  const top = pieces.filter(({ owners }) => owners.length === 0);
  const roles = assignRoles(
    top.map((piece) => toStatement(piece, source)),
    target.root,
    ['readLine', ...rivals.map(({ root }) => root)],
  );
  let kept = blankOut(
    source,
    top.filter((_, index) => roles[index] === 'unused'),
  ).replace(/^#!.*|@main\b/g, blank);

  workspace.copyDriver('driver.swift');
  const compile = (name: string, ...flags: string[]): Promise<Outcome> => {
    // The first call shares line 1, so that the lines keep their numbers.
    workspace.write(FILE, `Stardart.open(); ${kept}\nStardart.serve { ${target.call} }\n`);
    return swiftc(...flags, '-o', name, FILE, 'driver.swift');
  };
  const program = (name: string, backtrace: string): Program => ({
    command: join(workspace.folder, name),
    args: [],
    env: { SWIFT_BACKTRACE: backtrace },
  });

  const first = await compile('solution.exe', '-O', '-wmo');
  for (let last = first; !last.ok; last = await compile('solution.exe', '-O', '-wmo')) {
    const missing = /no such module '(\w+)'/.exec(last.output)?.[1];
    // Apple's modules, such as a playground's UIKit, bring Foundation with them.
    const lean =
      missing === undefined
        ? kept
        : kept.replace(
            new RegExp(String.raw`(@\w+[ \t]+)?import\s+${missing}\b[\w.]*`, 'g'),
            'import Foundation',
          );
    if (lean === kept)
      throw buildFailure(
        (last === first ? '' : first.output) + last.output.replaceAll('Stardart.open(); ', ''),
        FILE,
        basename(path),
      );
    kept = lean;
  }
  return {
    choice,
    fresh: 'restart',
    program: program('solution.exe', 'enable=no'),
    debug: {
      build: async () =>
        (await compile('debug.exe', '-Onone', '-g')).ok
          ? program('debug.exe', 'enable=yes,interactive=no,color=no')
          : null,
      read: readTrace,
    },
  };
}

function toFunction(piece: Piece, source: string): (Routine & { root: string; call: string })[] {
  const [, name, parameters = '', result = ''] = FUNCTION.exec(piece.head) ?? [];
  if (name === undefined) return [];
  const label = new RegExp(String.raw`^\s*(${NAME})[^:]*:\s*String\s*(,[^,]+=[^,]+)*$`, 'u').exec(
    parameters,
  )?.[1];
  const type = piece.owners.join('.');
  const receiver =
    type === '' ? '' : /\b(static|class)\s/.test(piece.head) ? `${type}.` : 'instance.';
  const call = `${/throws/.test(result) ? 'try ' : ''}${receiver}${name}(${label === '_' ? '' : `${label}: `}game)`;
  return [
    {
      name,
      owner: piece.owners.at(-1) ?? null,
      line: piece.line,
      takesGame: label !== undefined,
      fits: label !== undefined && /->\s*(Int\d*|Double|Float)\b/.test(result),
      uses: [...freeNames(piece, source), ...namesIn(piece.code.replace(/(?<!\.)\b\w+/g, ''))],
      root: piece.owners[0] ?? name,
      call: `game in ${receiver === 'instance.' ? `var instance = ${type}(); ` : ''}return ${call}`,
    },
  ];
}

function toStatement(piece: Piece, source: string): Statement {
  const [, keyword, rest = ''] = DECLARATION.exec(piece.code) ?? [];
  const isVariable = keyword === 'let' || keyword === 'var';
  const bound = namesIn(
    `${rest.split(/[=:{]/, 1)[0]!} ${rest.match(new RegExp(String.raw`,\s*${NAME}\s*=(?!=)`, 'gu'))?.join('') ?? ''}`,
  );
  const declares = keyword === undefined ? [] : isVariable ? bound : namesIn(rest).slice(0, 1);
  const isAmbient =
    keyword === undefined &&
    new RegExp(`${MODIFIERS}(import|extension|func|operator|precedencegroup)\\b|^#`).test(
      piece.code,
    );
  const kind = isAmbient
    ? 'ambient'
    : keyword === undefined || isVariable
      ? 'action'
      : 'definition';
  return { kind, declares, uses: freeNames(piece, source), writes: [] };
}

/** The names that a piece uses before it binds them, if it ever does. */
function freeNames({ start, end }: Piece, source: string): string[] {
  const interpolations = (text: string): string => text.match(/\\\(.*\)/g)?.join(' ') ?? '""';
  const code = source
    .slice(start, end)
    .replace(GRAMMAR.opaque, (text) => (text.startsWith('/') ? ' ' : interpolations(text)));
  const bound = new Set<string>();
  const free = new Set<string>();
  for (const { 0: name, index } of code.matchAll(new RegExp(NAME, 'gu'))) {
    const before = code.slice(Math.max(0, index - 200), index);
    const after = code.slice(index + name.length, index + name.length + 200);
    const isParameter = /^\s*:/.test(after) && /\b(func\s+\S+|init)\s*\([^{]*$/.test(before);
    const isVariable =
      /\b(let|var|for)\s+(\([^)]*|[^\n;{([]*,\s*)?$/.test(before) &&
      !namesIn(/^[^\n;{]*/.exec(after)![0]).includes(name);
    if (isParameter || isVariable) bound.add(name);
    else if (!bound.has(name) && !/(^|[^.])\.$/.test(before)) free.add(name);
  }
  return [...free];
}

function readTrace(output: string): Trace {
  const line = /main\.swift:(\d+)/.exec(output)?.[1];
  const error =
    /(?:Fatal error|Swift runtime failure|Program crashed): (.*?)(?: at 0x.*| in \S+ at .*)?$/m.exec(
      output,
    )?.[1];
  return {
    error: error ?? null,
    line: line === undefined ? null : Number(line),
    isOutOfRange: false,
  };
}
