import { setMaxListeners } from 'node:events';
import { resolve } from 'node:path';
import type { LanguageName, Program } from '../languages/language.js';
import type { Build, Host } from '../run/host.js';
import { reasonOf, type Reason } from '../syntax/reason.js';
import { readOwnFile } from './own-files.js';
import { Workspace, type BuildPlace } from './workspace.js';

interface Builder {
  readonly build: (program: Program, place: BuildPlace) => Promise<Build>;
}

/** The build of each of the `LANGUAGES`, loaded when it is needed. */
const BUILDERS: Readonly<Record<LanguageName, () => Promise<Builder>>> = {
  javascript: () => import('../languages/javascript/build.js'),
  typescript: () => import('../languages/javascript/build.js'),
  python: () => import('../languages/python/build.js'),
  java: () => import('../languages/java/build.js'),
  cpp: () => import('../languages/cpp/build.js'),
  swift: () => import('../languages/swift/build.js'),
};

/** Builds and runs one file with this computer's toolchains. */
export class NodeHost implements Host {
  private readonly workspaces: Workspace[] = [];
  private readonly others: NodeHost[] = [];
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
    const { build } = await BUILDERS[program.language.name]();
    return build(program, this.newPlace());
  }

  newPlace(): BuildPlace {
    this.signal.throwIfAborted();
    const workspace = new Workspace(this.signal);
    this.workspaces.push(workspace);
    return { path: resolve(this.file), workspace, shared: this.workspaces[0]! };
  }

  peakBytes(): number | null {
    return this.workspaces.at(-1)?.peakBytes || null;
  }

  /** A host for another file, which closes with this. */
  beside(file: string): NodeHost {
    const other = new NodeHost(file, this.signal);
    this.others.push(other);
    return other;
  }

  /** Does one job, and closes. If the job cannot be run, `unrun` gives its result. */
  async serve<Found>(
    job: (host: NodeHost) => Promise<Found>,
    unrun: (reason: Reason) => Found,
  ): Promise<Found> {
    try {
      return await job(this);
    } catch (error) {
      this.signal.throwIfAborted();
      return unrun(reasonOf(error));
    } finally {
      await this.close();
    }
  }

  /** Leaves no process and no file, and lets no work that is still under way make one. */
  async close(): Promise<void> {
    this.closing.abort();
    await Promise.all([...this.workspaces, ...this.others].map((part) => part.close()));
  }
}
