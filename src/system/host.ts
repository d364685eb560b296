import { setMaxListeners } from 'node:events';
import { resolve } from 'node:path';
import type { LanguageName, Program } from '../languages/language.js';
import type { Build, Host } from '../run/host.js';
import type { BuildPlace } from './compiling.js';
import { readOwnFile } from './own-files.js';
import { Workspace } from './workspace.js';

type Builder = (program: Program, site: BuildPlace) => Promise<Build>;

/** The build of each of the `LANGUAGES`, which brings its driver. The page can have none of them. */
const BUILDERS: Readonly<Record<LanguageName, () => Promise<Builder>>> = {
  javascript: async () => (await import('./script-build.js')).buildJavaScript,
  typescript: async () => (await import('./script-build.js')).buildJavaScript,
  python: async () => (await import('./script-build.js')).buildPython,
  java: async () => (await import('../languages/java/build.js')).buildJava,
  cpp: async () => (await import('../languages/cpp/build.js')).buildCpp,
  swift: async () => (await import('../languages/swift/build.js')).buildSwift,
};

/** Builds and runs one file with this computer's toolchains. */
export class NodeHost implements Host {
  private readonly workspaces: Workspace[] = [];

  private readonly closing = new AbortController();
  private readonly signal: AbortSignal;

  constructor(
    private readonly file: string,
    signal: AbortSignal | undefined,
  ) {
    this.signal = AbortSignal.any([this.closing.signal, ...(signal ? [signal] : [])]);
    // Each workspace listens, and a search makes many.
    setMaxListeners(0, this.signal);
  }

  /** The page and the command line share one copy of each grammar. */
  readonly readGrammar = (language: string): Promise<Uint8Array> =>
    Promise.resolve(readOwnFile(`dist/web/tree-sitter-${language}.wasm`));

  async build(program: Program): Promise<Build> {
    const builder = await BUILDERS[program.language.name]();
    return builder(program, this.newPlace());
  }

  newPlace(): BuildPlace {
    this.signal.throwIfAborted();
    const workspace = new Workspace(this.signal);
    this.workspaces.push(workspace);
    return { path: resolve(this.file), workspace };
  }

  peakBytes(): number | null {
    return this.workspaces.at(-1)?.peakBytes || null;
  }

  /** Leaves no process and no file, and lets no work that is still under way make one. */
  async close(): Promise<void> {
    this.closing.abort();
    await Promise.all(this.workspaces.map((workspace) => workspace.close()));
  }
}
