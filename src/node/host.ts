import { resolve } from 'node:path';
import type { Build, Host } from '../judge/host.js';
import type { LanguageName, Program } from '../languages/language.js';
import type { Site } from './builds/compiling.js';
import { readOwnFile } from './own-files.js';
import { Workspace } from './workspace.js';

type Builder = (program: Program, site: Site) => Promise<Build>;

/** The build of each of the `LANGUAGES`, which brings its driver. The page can have none of them. */
const BUILDERS: Readonly<Record<LanguageName, () => Promise<Builder>>> = {
  javascript: async () => (await import('./builds/scripts.js')).buildJavaScript,
  typescript: async () => (await import('./builds/scripts.js')).buildJavaScript,
  python: async () => (await import('./builds/scripts.js')).buildPython,
  java: async () => (await import('./builds/java.js')).buildJava,
  cpp: async () => (await import('./builds/cpp.js')).buildCpp,
  swift: async () => (await import('./builds/swift.js')).buildSwift,
};

/** Builds and runs one file with this computer's toolchains. */
export class NodeHost implements Host {
  private readonly workspaces: Workspace[] = [];

  constructor(
    private readonly file: string,
    private readonly signal: AbortSignal | undefined,
  ) {}

  /** The page and the command line share one copy of each grammar. */
  readonly readGrammar = (language: string): Promise<Uint8Array> =>
    Promise.resolve(readOwnFile(`dist/web/tree-sitter-${language}.wasm`));

  async build(program: Program): Promise<Build> {
    const builder = await BUILDERS[program.language.name]();
    return builder(program, this.newSite());
  }

  newSite(): Site {
    const workspace = new Workspace(this.signal);
    this.workspaces.push(workspace);
    return { path: resolve(this.file), workspace };
  }

  peakBytes(): number | null {
    return this.workspaces.at(-1)?.peakBytes || null;
  }

  /** Leaves no process and no file. */
  async close(): Promise<void> {
    await Promise.all(this.workspaces.map((workspace) => workspace.close()));
  }
}
