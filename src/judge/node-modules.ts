import { missingImport } from '../script/call.js';
import type { Require, ScriptModule } from '../script/call.js';
import type * as Syntax from '../script/commonjs.js';
import type * as Encoding from '../text/encoding.js';
import type * as NodeDecoder from '../text/node-decoder.js';

const { readFileSync } = process.getBuiltinModule('node:fs');
const { createRequire } = process.getBuiltinModule('node:module');
const paths = process.getBuiltinModule('node:path');
const { pathToFileURL } = process.getBuiltinModule('node:url');
const { runInThisContext } = process.getBuiltinModule('node:vm');

type Loaded = Map<string, { exports: unknown }>;

/**
 * Returns a function that runs a solution's file afresh. Packages come from Node; the user's own
 * modules are run again each time too, because they can hold state, and may be TypeScript.
 */
export function moduleLoader(code: string, path: string, fileName: string): () => unknown {
  const main = new Module(path, code, fileName);
  return () => main.run({ exports: {} }, new Map());
}

const modules = new Map<string, Module>();

class Module {
  private readonly body: ScriptModule;
  private readonly meta: { url: string; filename: string; dirname: string };
  private readonly imports = new Map<string, unknown>();

  constructor(
    private readonly path: string,
    code: string,
    filename: string = path,
  ) {
    this.body = runInThisContext(code, { filename }) as ScriptModule;
    this.meta = { url: pathToFileURL(path).href, filename: path, dirname: paths.dirname(path) };
  }

  run(module: { exports: unknown }, loaded: Loaded): unknown {
    const require: Require = (name) => {
      if (!this.imports.has(name)) this.imports.set(name, this.find(name));
      const found = this.imports.get(name);
      if (!(found instanceof Module)) return found;
      if (!loaded.has(found.path)) {
        const inner = { exports: {} };
        found.run(inner, loaded.set(found.path, inner));
      }
      return loaded.get(found.path)!.exports;
    };
    loaded.set(this.path, module);
    return this.body(require, module, module.exports, this.path, this.meta.dirname, this.meta);
  }

  private find(name: string): unknown {
    const require = createRequire(this.path);
    // TypeScript imports `./x.ts` as `./x.js` or `./x`.
    for (const spelling of [name, name.replace(/js$/, 'ts'), `${name}.ts`, `${name}/index.ts`]) {
      let path: string;
      try {
        path = require.resolve(spelling);
      } catch {
        continue;
      }
      if (!name.startsWith('.') || !/\.[cm]?[jt]s$/.test(path)) return require(path);
      if (!modules.has(path)) modules.set(path, new Module(path, compile(path)));
      return modules.get(path);
    }
    return missingImport(name);
  }
}

/** Loads the compiler only now, since few solutions import a file of their own. */
function compile(path: string): string {
  const require = createRequire(import.meta.url);
  const { toCommonJs, wrap } = require('../script/commonjs.js') as typeof Syntax;
  const { decodeFile } = require('../text/encoding.js') as typeof Encoding;
  const { nodeDecoder } = require('../text/node-decoder.js') as typeof NodeDecoder;
  const source = decodeFile(readFileSync(path), nodeDecoder).replace(/^#!/, '//');
  const isTypeScript = path.endsWith('ts');
  const isModule = isTypeScript || /^\s*(import|export)\b/m.test(source);
  return wrap(
    isModule ? toCommonJs(require('sucrase') as Syntax.Compiler, source, isTypeScript) : source,
  );
}
