import type * as sucrase from 'sucrase';

export type Compiler = Pick<typeof sucrase, 'transform'>;

/** Where a module finds its `import.meta`. */
const IMPORT_META = 'import$meta';

/** Turns an ES module or TypeScript into CommonJS, with every line where it was. */
export function toCommonJs({ transform }: Compiler, source: string, isTypeScript: boolean): string {
  const { code } = transform(source, {
    transforms: isTypeScript ? ['typescript', 'imports'] : ['imports'],
    disableESTransforms: true,
    preserveDynamicImport: true,
  });
  return code.replace(/\bimport\.meta\b/g, IMPORT_META).replace(/\bawait import\(/g, 'require(');
}

/** Makes a `ScriptModule` of CommonJS. The inner function lets it declare its own `require`. */
export function wrap(code: string): string {
  return `(function (require, module, exports, __filename, __dirname, ${IMPORT_META}) { return (function () { ${code}\n}).call(exports); })`;
}
