import { existsSync, readFileSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import type { Build } from '../../run/host.js';
import type { Warning } from '../../run/warning.js';
import { applyEdits, blank, insert, type Edit } from '../../syntax/edit.js';
import { CannotRun } from '../../syntax/reason.js';
import type { Node } from '../../syntax/tree.js';
import {
  CompiledBuild,
  MAIN,
  type Copies,
  type Recipe,
  type Remedy,
} from '../../system/compiled-build.js';
import {
  captured,
  compileError,
  errorsIn,
  linesWithErrors,
  toolchainFailed,
} from '../../system/compiler-errors.js';
import { decodeFile } from '../../system/decode.js';
import { identityOf } from '../../system/toolchain.js';
import { IS_WINDOWS, type BuildPlace, type Command } from '../../system/workspace.js';
import { addNew } from '../../text/collections.js';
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
  ...'-encoding UTF-8 -XDstringConcat=inline -nowarn -proc:none -Xmaxerrs 100000'.split(' '),
  ...'-d classes -cp classes -sourcepath siblings'.split(' '),
];
/** Report the errors of every stage at once. The second spelling is that of JDK 8. */
const ALL_ERRORS = ['-XDshould-stop.ifError=FLOW', '-XDshouldStopPolicyIfError=FLOW'];
const MISSING_PACKAGE = /error: package (\S+) does not exist/;

const DRIVER_FOLDER = join('classes', 'stardart');
const DRIVER_CLASS = /^(StardartDriver|Probe)[.$]/;

/** A fix or a review makes many builds, and each JDK compiles the driver only for the first. */
const driverClasses = new Map<string, Map<string, Buffer>>();

export function build(program: Program, place: BuildPlace): Promise<Build> {
  return new JavaBuild(program, place).make();
}

class JavaBuild extends CompiledBuild {
  readonly cheapVariants = 100;
  protected readonly toolchain = {
    language: 'java',
    variable: 'JAVA_HOME',
    commands: [jdkTool('javac')],
    isUnfit: /Unable to locate a Java Runtime|No Java runtime present/,
  };
  protected readonly fresh = 'slow';
  protected readonly variantError = /^variants\d+_(\d+)\.java:(\d+): error/gm;
  private readonly root = this.program.outline.source.root;
  private readonly packageSteps = packageOf(this.root);
  private readonly siblings = new Set<string>();

  get warnings(): Warning[] {
    const imports = [...this.dropped].filter(({ kind }) => kind === 'import');
    return imports.slice(0, 1).map(({ line, text }) => {
      return { code: 'left-out', line, name: text.replace(/^import\s+(static\s+)?|;$/g, '') };
    });
  }

  async make(): Promise<Build> {
    const { workspace, path } = this.place;
    const classes = driverClasses.get(identityOf(this.toolchain));
    const driverSources = classes ? [] : DRIVER;
    for (const name of driverSources) workspace.copyDriver(`java/${name}`);
    for (const [name, bytes] of classes ?? []) workspace.write(join(DRIVER_FOLDER, name), bytes);
    workspace.write('classes/.keep', '');
    const remedies: Remedy[] = [
      (output) => this.bringSiblings(output),
      (output) => this.dropWhatLacksAnImport(output),
    ];
    const { ok, output, earlier } = await this.compileWith(remedies, () => ({
      files: { [FILE]: this.textWith([]), [`${MAIN}.txt`]: this.namesIn(['']) },
      args: [...JAVAC, FILE, ...driverSources],
    }));
    if (ok && !classes) this.keepDriver();
    if (ok) return this;

    const error = errorsIn(output).find(({ file }) => !DRIVER.includes(file));
    if (!error || /error while writing|InvalidPath/.test(output)) throw toolchainFailed(output);
    const missing = MISSING_PACKAGE.exec(earlier + output)?.[1];
    if (missing && this.dropped.size > 0 && /cannot find symbol|does not exist/.test(error.text))
      throw new CannotRun({ code: 'missing-import', name: missing });
    throw compileError(error, FILE, path, this.textWith([]));
  }

  /** Each variant is the whole file, inside an interface of its own, whose members are static. */
  protected variantsRecipe(name: string, copies: Copies): Recipe {
    const firstType = this.root.children.find(({ kind }) => kind === 'class')?.start ?? 0;
    const sources: Record<string, string> = {};
    for (const [index, edits] of copies.entries()) {
      const opening = insert(firstType, `interface ${name}_${index} { `);
      sources[`${name}_${index}.java`] = edits ? `${this.textWith([opening, ...edits])}\n}` : '';
    }
    const names = this.namesIn(copies.map((_, index) => `${name}_${index}$`));
    // Windows has no room for so many files on a command line.
    const list = Object.keys(sources).join('\n');
    return {
      files: { ...sources, [`${name}.txt`]: names, [`${name}.list`]: list },
      args: [...JAVAC, ...ALL_ERRORS, `@${name}.list`],
    };
  }

  protected commandOf(name: string): Command {
    const args = [...JVM, '-Xmx512m', '-cp', 'classes', 'stardart.StardartDriver', `${name}.txt`];
    return { ...jdkTool('java'), args };
  }

  /** What the driver is to call: the method, and then its class in each of these holders. */
  private namesIn(holders: readonly string[]): string {
    const { name = '', callee = '' } = this.program.target ?? {};
    const classes = holders.map((holder) => [...this.packageSteps, holder + callee].join('.'));
    return [name, ...classes].join('\n');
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

  private bringSiblings(output: string): boolean {
    const { path, workspace } = this.place;
    const siblings = missedClasses(output, path, this.packageSteps);
    for (const [file, steps] of siblings)
      workspace.write(`${join('siblings', ...steps)}.java`, decodeFile(readFileSync(file)) ?? '');
    return addNew(this.siblings, siblings.keys());
  }

  /** An import of a missing library goes, and with it whatever fails without it and is not needed. */
  private dropWhatLacksAnImport(output: string): boolean {
    const { outline, target } = this.program;
    const lines = linesWithErrors(output, FILE);
    const atFault = this.root.walk().filter(({ line }) => lines.includes(line));
    const imports = atFault.filter((node) => node.is('import_declaration'));
    const foreign = imports.filter(({ text }) => !/^import\s+(static\s+)?java\b/.test(text));
    if (MISSING_PACKAGE.test(output) && addNew(this.dropped, foreign)) return true;
    if (this.dropped.size === 0) return false;
    const annotations = atFault.filter((node) => node.is('annotation', 'marker_annotation'));
    const unneeded = outline.unneededAt(lines, target).filter(({ kind }) => kind !== 'import');
    return addNew(this.dropped, [...annotations, ...unneeded]);
  }
}

function packageOf(root: Node): string[] {
  const declaration = root.children.find((child) => child.is('package_declaration'));
  return declaration?.children.at(-1)?.text.replace(/\s/g, '').split('.') ?? [];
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
