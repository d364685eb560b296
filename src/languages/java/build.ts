import { existsSync, readFileSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import type { Build, Variants } from '../../run/host.js';
import type { Launcher } from '../../run/runner.js';
import type { Warning } from '../../run/warning.js';
import { applyEdits, blank, insert, type Edit } from '../../syntax/edit.js';
import { CannotRun } from '../../syntax/reason.js';
import type { Node } from '../../syntax/tree.js';
import {
  addNew,
  captured,
  compileError,
  compileWithRemedies,
  errorsIn,
  linesWithErrors,
  toolchainFailed,
  type BuildPlace,
} from '../../system/compiling.js';
import { decodeFile } from '../../system/decode.js';
import { driverLauncher } from '../../system/process-channel.js';
import { identityOf, runTool, type ToolResult, type Toolchain } from '../../system/toolchain.js';
import { IS_WINDOWS, type Command } from '../../system/workspace.js';
import type { Program } from '../language.js';
import { hasModifier } from './routines.js';

/** The driver knows the solution's stack frames by this name. */
const FILE = 'StardartSource.java';
const DRIVER = ['StardartDriver.java', 'Probe.java'];
/** Flags for a short run that leaves nothing in the system's temporary folder. */
const JVM = ['-XX:+UseSerialGC', '-XX:-UsePerfData', '-Dfile.encoding=UTF-8', '-Duser.language=en'];
/** From JDK 19, javac's messages follow this rather than `file.encoding`. */
const MESSAGES = ['-Dstderr.encoding=UTF-8', '-Dstdout.encoding=UTF-8'];
const JAVAC = [
  ...[...JVM, ...MESSAGES, '-XX:TieredStopAtLevel=1'].map((flag) => `-J${flag}`),
  ...'-encoding UTF-8 -XDstringConcat=inline -nowarn -proc:none -Xmaxerrs 100000 -d classes -cp classes'.split(
    ' ',
  ),
  ...['-sourcepath', 'siblings'],
];
/** Report the errors of every stage at once. The second spelling is that of JDK 8. */
const ALL_ERRORS = ['-XDshould-stop.ifError=FLOW', '-XDshouldStopPolicyIfError=FLOW'];
const MISSING_PACKAGE = /error: package (\S+) does not exist/;

const DRIVER_FOLDER = join('classes', 'stardart');
const DRIVER_CLASS = /^(StardartDriver|Probe)[.$]/;

/** A fix or a review makes many builds, and each JDK compiles the driver only for the first. */
const driverClasses = new Map<string, Map<string, Buffer>>();

export async function buildJava(program: Program, place: BuildPlace): Promise<Build> {
  const java = new JavaBuild(program, place);
  await java.compile();
  return {
    launcher: java.launcherOf(['']),
    warnings: java.excuses(),
    variants: (all) => java.variants(all),
  };
}

class JavaBuild {
  private readonly root: Node;
  private readonly packageName: string | undefined;
  private readonly dropped = new Set<Node>();
  private readonly siblings = new Set<string>();
  private readonly toolchain: Toolchain = {
    language: 'java',
    variable: 'JAVA_HOME',
    commands: [jdkTool('javac')],
    isUnfit: /Unable to locate a Java Runtime|No Java runtime present/,
  };
  private made = 0;

  constructor(
    private readonly program: Program,
    private readonly place: BuildPlace,
  ) {
    this.root = program.outline.source.root;
    const declaration = this.root.children.find((one) => one.is('package_declaration'));
    this.packageName = declaration?.children.at(-1)?.text.replace(/\s/g, '');
  }

  async compile(): Promise<void> {
    const { workspace, path } = this.place;
    const classes = driverClasses.get(identityOf(this.toolchain));
    const driverSources = classes ? [] : DRIVER;
    for (const name of driverSources) workspace.copyDriver(`java/${name}`);
    for (const [name, bytes] of classes ?? []) workspace.write(join(DRIVER_FOLDER, name), bytes);
    workspace.write('classes/.keep', '');
    const { ok, outputs } = await compileWithRemedies(() => {
      workspace.write(FILE, this.textWith([]));
      return this.javac(FILE, ...driverSources);
    }, [(output) => this.bringSiblings(output), (output) => this.dropWhatLacksAnImport(output)]);
    if (ok && !classes) this.keepDriver();
    if (ok) return;

    const last = outputs.at(-1)!;
    const [error] = errorsIn(last).filter(({ file }) => !DRIVER.includes(file));
    if (!error || /error while writing|InvalidPath/.test(last)) throw toolchainFailed(last);
    const missing = MISSING_PACKAGE.exec(outputs.join('\n'))?.[1];
    if (missing && /cannot find symbol|does not exist/.test(error.text)) {
      if (this.dropped.size > 0) throw new CannotRun({ code: 'missing-import', name: missing });
    }
    throw compileError(error, FILE, path, this.textWith([]));
  }

  excuses(): Warning[] {
    const imports = [...this.dropped].filter(({ kind }) => kind === 'import');
    return imports.slice(0, 1).map(({ line, text }) => {
      return { code: 'left-out', line, name: text.replace(/^import\s+(static\s+)?|;$/g, '') };
    });
  }

  /** Each variant is the whole file, inside an interface of its own, whose members are static. */
  async variants(all: readonly (readonly Edit[])[]): Promise<Variants> {
    const { workspace } = this.place;
    const firstType = this.root.children.find(({ kind }) => kind === 'class')?.start ?? 0;
    const holders = all.map((edits) => {
      const holder = `Variant${this.made++}`;
      const text = this.textWith([insert(firstType, `interface ${holder} { `), ...edits]);
      workspace.write(`${holder}.java`, `${text}\n}`);
      return holder;
    });
    const list = `files-${this.made}.txt`;
    const broken = new Set<string>();
    const compile = (): Promise<ToolResult> => {
      const files = holders.map((holder) => `${holder}.java`).filter((file) => !broken.has(file));
      if (files.length === 0) return Promise.resolve({ ok: true, output: '' });
      workspace.write(list, files.join('\n'));
      return this.javac(...ALL_ERRORS, `@${list}`);
    };
    const dropBroken = (output: string): boolean =>
      addNew(broken, captured(output, /^(\S+):\d+: error/gm));
    const { outputs } = await compileWithRemedies(compile, all.length > 1 ? [dropBroken] : []);
    const errorLines =
      all.length > 1 ? [] : linesWithErrors(outputs.join('\n'), `${holders[0]}.java`);
    return { launcher: this.launcherOf(holders.map((holder) => `${holder}$`)), errorLines };
  }

  launcherOf(prefixes: readonly string[]): Launcher {
    const { workspace } = this.place;
    const { name = '', callee = '' } = this.program.target ?? {};
    const inPackage = this.packageName ? `${this.packageName}.` : '';
    const file = `names-${prefixes[0]}.txt`;
    workspace.write(file, [name, ...prefixes.map((one) => inPackage + one + callee)].join('\n'));
    const args = [...JVM, '-Xmx512m', '-cp', 'classes', 'stardart.StardartDriver', file];
    return driverLauncher(workspace, { ...jdkTool('java'), args }, 'slow');
  }

  private keepDriver(): void {
    const folder = join(this.place.workspace.folder, DRIVER_FOLDER);
    if (!existsSync(folder)) return;
    const classes = new Map<string, Buffer>();
    for (const name of readdirSync(folder))
      if (DRIVER_CLASS.test(name)) classes.set(name, readFileSync(join(folder, name)));
    driverClasses.set(identityOf(this.toolchain), classes);
  }

  /** A class that is not public may stand in a file of any name. */
  private textWith(edits: readonly Edit[]): string {
    const publics = this.root.children.flatMap((type) => hasModifier(type, 'public') ?? []);
    const { text } = this.program.outline.source;
    return applyEdits(text, [...[...publics, ...this.dropped].map(blank), ...edits]);
  }

  private javac(...args: string[]): Promise<ToolResult> {
    return runTool(this.place.workspace, this.toolchain, [...JAVAC, ...args]);
  }

  private bringSiblings(output: string): boolean {
    const { path, workspace } = this.place;
    const siblings = missedClasses(output, path, this.packageName?.split('.') ?? []);
    for (const [file, steps] of siblings)
      workspace.write(`${join('siblings', ...steps)}.java`, decodeFile(readFileSync(file)) ?? '');
    return addNew(this.siblings, siblings.keys());
  }

  /** An import of a missing library goes, and with it whatever fails without it and is not needed. */
  private dropWhatLacksAnImport(output: string): boolean {
    const { outline, target } = this.program;
    const lines = linesWithErrors(output, FILE);
    const atFault = this.root.walk().filter(({ line }) => lines.includes(line));
    const imports = atFault.filter((one) => one.is('import_declaration'));
    const foreign = imports.filter(({ text }) => !/^import\s+(static\s+)?java\b/.test(text));
    if (MISSING_PACKAGE.test(output) && addNew(this.dropped, foreign)) return true;
    if (this.dropped.size === 0) return false;
    const annotations = atFault.filter((one) => one.is('annotation', 'marker_annotation'));
    const unneeded = outline.unneededAt(lines, target).filter(({ kind }) => kind !== 'import');
    return addNew(this.dropped, [...annotations, ...unneeded]);
  }
}

/**
 * The files of the user's project that define what javac missed, each with the steps of its full
 * name. No other file is let in, since a neighbour might hide a standard class.
 */
function missedClasses(output: string, path: string, ownPackage: string[]): Map<string, string[]> {
  const names = captured(output, /(?:symbol:\s+(?:class|variable)|error: package) (\S+)/g);
  const imports = captured(output, /\bimport\s+(?:static\s+)?([^;\s]+);/g);
  const found = new Map<string, string[]>();
  const lookFor = (folder: string, steps: string[]): void => {
    const file = join(folder, `${steps.at(-1)}.java`);
    if (file !== path && existsSync(file)) found.set(file, steps);
  };
  const projectRoot = resolve(dirname(path), ...ownPackage.map(() => '..'));
  const lookInProject = (steps: string[]): void =>
    lookFor(join(projectRoot, ...steps.slice(0, -1)), steps);

  for (const name of names) lookFor(dirname(path), [...ownPackage, name]);
  for (const steps of imports.map((name) => name.split('.'))) {
    // What holds the last step is a package or, in a static import, a class.
    const holder = steps.slice(0, -1);
    lookInProject(holder);
    for (const name of steps.at(-1) === '*' ? names : steps.slice(-1))
      lookInProject([...holder, name]);
  }
  return found;
}

/** Both tools come from one JDK: an older `java` cannot run what a newer `javac` wrote. */
function jdkTool(name: 'java' | 'javac'): Command {
  const { JAVA_HOME, PATH = '' } = process.env;
  const ending = IS_WINDOWS ? '.exe' : '';
  const javac = PATH.split(delimiter)
    .map((folder) => resolve(folder, `javac${ending}`))
    .find((path) => existsSync(path));
  const beside = javac && join(dirname(realpathSync(javac)), name + ending);
  const onPath = name === 'java' && beside && existsSync(beside) ? beside : name;
  // Class names become file names, and in the C locale Java can write only ASCII ones.
  const env = process.platform === 'linux' ? { LC_ALL: 'C.UTF-8' } : {};
  // A JAVA_HOME that is left over from an old install must not hide a JDK that works.
  const isHomeUsed =
    JAVA_HOME && (!javac || existsSync(resolve(JAVA_HOME, 'bin', `javac${ending}`)));
  return { program: isHomeUsed ? resolve(JAVA_HOME, 'bin', name) : onPath, args: [], env };
}
