import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInThisContext } from 'node:vm';
import type * as sucrase from 'sucrase';
import { decodeFile } from '../../src/system/decode.js';
import { asFileFunction, type FileFunction } from './driver.js';
import { MissingImport, type Loader } from './loader.js';
import type { Mirror } from './mirror.js';

type Exports = Map<string, { exports: unknown }>;

const ownModules = new Map<string, Module>();

/**
 * A file of the user's. Packages come from Node; the user's own modules are run again with each
 * load, because they can hold state, and may be TypeScript.
 */
export class Module {
  private readonly body: FileFunction;
  private readonly meta: { url: string; filename: string; dirname: string };
  private readonly imports = new Map<string, unknown>();

  constructor(
    private readonly path: string,
    code: string,
    private readonly mirror: Mirror,
    filename: string = path,
  ) {
    this.body = runInThisContext(asFileFunction(code), { filename }) as FileFunction;
    const seen = mirror.seen(path);
    this.meta = { url: pathToFileURL(seen).href, filename: seen, dirname: dirname(seen) };
  }

  /** With a loader, it is the main file. */
  run(loaded: Exports, loader?: Loader): void {
    const module = { exports: {} };
    const require = (name: string): unknown => {
      if (!this.imports.has(name)) this.imports.set(name, this.find(this.mirror.real(name)));
      const found = this.imports.get(name);
      if (found instanceof MissingImport) throw found;
      if (!(found instanceof Module)) return found;
      if (!loaded.has(found.path)) found.run(loaded);
      return loaded.get(found.path)!.exports;
    };
    require.main = loader && module;
    loaded.set(this.path, module);
    const { body, meta } = this;
    body(require, module, module.exports, meta.filename, meta.dirname, meta, loader);
  }

  private find(name: string): unknown {
    const require = createRequire(this.path);
    const isOwn = name.startsWith('.') || isAbsolute(name);
    // TypeScript imports `./x.ts` as `./x.js` or `./x`.
    for (const spelling of [name, name.replace(/js$/, 'ts'), `${name}.ts`, `${name}/index.ts`]) {
      let path: string;
      try {
        path = require.resolve(spelling);
      } catch {
        continue;
      }
      if (!isOwn || !/\.[cm]?[jt]s$/.test(path)) return require(path);
      if (!ownModules.has(path)) ownModules.set(path, readModule(path, this.mirror));
      return ownModules.get(path);
    }
    return new MissingImport(name);
  }
}

function readModule(path: string, mirror: Mirror): Module {
  const text = (decodeFile(readFileSync(path)) ?? '').replace(/^#!/, '//');
  const isTypeScript = path.endsWith('ts');
  try {
    if (!isTypeScript) return new Module(path, text, mirror);
  } catch {
    // It is no CommonJS, so it is an ES module or has a syntax error, which shows again below.
  }
  const { transform } = createRequire(import.meta.url)('sucrase') as typeof sucrase;
  const { code } = transform(text, {
    transforms: isTypeScript ? ['typescript', 'imports'] : ['imports'],
    disableESTransforms: true,
  });
  return new Module(path, code.replaceAll('import.meta', '__importMeta'), mirror);
}
