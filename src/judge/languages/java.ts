import { basename, dirname, join, resolve } from 'node:path';
import type { Routine } from '../../script/choose.js';
import { blank } from '../../script/roles.js';
import { chooseOrCompile } from '../language.js';
import type { Build, Job } from '../language.js';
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
import { buildFailure, errorLines, runTool } from '../toolchain.js';
import type { Outcome, Toolchain } from '../toolchain.js';
import type { Launch } from '../workspace.js';

const OPAQUE = String.raw`${COMMENT}|"""[^]*?"""|${STRING}|${CHARACTER}`;
const GRAMMAR: Grammar = {
  opaque: new RegExp(OPAQUE, 'g'),
  container: new RegExp(String.raw`(?<!\.)\b(?:class|interface|enum|record)\s+(${NAME})`, 'u'),
};
const METHOD = new RegExp(String.raw`(\S+)\s+(${NAME})\s*\(([^()]*)\)[^=]*$`, 'u');

/** Flags for a short run that leaves nothing in the system's temporary folder. */
const JVM = ['-XX:+UseSerialGC', '-XX:-UsePerfData', '-Dfile.encoding=UTF-8', '-Duser.language=en'];

export async function build(job: Job): Promise<Build> {
  const { workspace, path } = job;
  const source = toAscii(job.source);
  const pieces = outline(source, GRAMMAR);
  const packageName = pieces
    .map(({ code }) => /^package\s+([^;]+)/.exec(code)?.[1])
    .find(Boolean)
    ?.replace(/\s/g, '');
  const publicClass = pieces.find(
    ({ owners, isContainer, head }) =>
      owners.length === 0 && isContainer && /\bpublic\b/.test(head),
  );
  const file = `${GRAMMAR.container.exec(publicClass?.head ?? '')?.[1] ?? 'Solution'}.java`;
  const toolchain: Toolchain = {
    language: 'java',
    variable: 'JAVA_HOME',
    commands: [jdkTool('javac')],
    stub: /Unable to locate a Java Runtime/,
  };

  workspace.copyDriver('StardartDriver.java');
  workspace.write('classes/.keep', '');
  const compile = (text: string, ...flags: string[]): Promise<Outcome> => {
    workspace.write(file, text);
    const jvm = [...JVM, '-XX:TieredStopAtLevel=1'].map((flag) => `-J${flag}`);
    return runTool(workspace, toolchain, [
      ...jvm,
      '-encoding',
      'UTF-8',
      '-nowarn',
      '-proc:none',
      '-d',
      'classes',
      ...flags,
      file,
      'StardartDriver.java',
    ]);
  };
  const failure = ({ output }: Outcome): Error =>
    buildFailure(fromAscii(output), fromAscii(file), basename(path));

  const choice = await chooseOrCompile(pieces.flatMap(toMethod), job, async () => {
    const outcome = await compile(source);
    // The compiler looks for imports only once it has parsed the file.
    if (!outcome.ok && !outcome.output.includes('does not exist')) throw failure(outcome);
  });
  const { piece } = choice.target;

  const first = await compile(source);
  let last = first;
  if (/cannot find symbol|does not exist/.test(first.output) && !first.ok) {
    // Only now are the files beside it let in, since one of them might hide a standard class.
    const root = resolve(dirname(path), ...(packageName?.split('.').map(() => '..') ?? []));
    last = await compile(source, '-sourcepath', root);
  }
  // A missing import is dropped, and with it whatever fails without it and is not needed.
  const isImport = (line: number): boolean =>
    pieces.some((one) => one.line === line && /^import\b/.test(one.code));
  if (!last.ok && errorLines(first.output, file).some(isImport)) {
    let text = source;
    for (last = first; !last.ok; last = await compile(text)) {
      const lines = errorLines(last.output, file);
      const annotations = (code: string): string => code.replace(/^\s*@[\w.]+(\(.*\))?\s*$/, blank);
      const lean = blankOut(text, [
        ...pieces.filter((one) => lines.includes(one.line) && /^import\b/.test(one.code)),
        ...unusedAt(lines, pieces, piece),
      ])
        .split('\n')
        .map((code, index) => (lines.includes(index + 1) ? annotations(code) : code))
        .join('\n');
      if (lean === text) break;
      text = lean;
    }
  }
  if (!last.ok) throw failure(first);

  const className = [packageName, piece.owners.join('$')].filter(Boolean).join('.');
  const args = [
    ...JVM,
    '-Xmx512m',
    '-cp',
    'classes',
    'stardart.StardartDriver',
    className,
    toAscii(choice.target.name),
    file,
  ];
  return { choice, fresh: 'slow', program: { ...jdkTool('java'), args } };
}

function jdkTool(name: string): Launch {
  const { JAVA_HOME } = process.env;
  return JAVA_HOME
    ? { command: resolve(join(JAVA_HOME, 'bin', name)), args: [] }
    : { command: name, args: [] };
}

function toMethod(piece: Piece): (Routine & { piece: Piece })[] {
  const [, type = '', name, parameters = ''] =
    METHOD.exec(piece.head.replace(/@[\w.]+(\([^)]*\))?/g, '')) ?? [];
  const owner = piece.owners.at(-1);
  if (name === undefined || owner === undefined || piece.isContainer || piece.head === piece.code)
    return [];
  const takesGame =
    /^\s*(final\s+)?(java\.lang\.)?String\s+[^\s,[]+\s*$/.test(parameters) && name !== owner;
  const fits = takesGame && /^(int|long|short|double|float|Integer|Long|Double)$/.test(type);
  return [
    {
      name: fromAscii(name),
      owner: fromAscii(owner),
      line: piece.line,
      fits,
      takesGame,
      uses: callsIn(piece.code).map(fromAscii),
      piece,
    },
  ];
}

/** Class names become file names, which must be ASCII to work in every locale. */
function toAscii(source: string): string {
  return source.replace(
    new RegExp(String.raw`(${OPAQUE})|(?![\0-\x7f])\p{L}`, 'gu'),
    (text, opaque?: string) => opaque ?? `_u${text.codePointAt(0)}_`,
  );
}

function fromAscii(text: string): string {
  return text.replace(/_u(\d{3,6})_/g, (_, code: string) => String.fromCodePoint(Number(code)));
}
