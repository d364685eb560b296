// Builds dist/: the package, the JavaScript driver, and the page with the files that it loads.
import { spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, rmSync } from 'node:fs';
import { build } from 'vite';

const PYODIDE = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'python_stdlib.zip',
  'pyodide-lock.json',
];

rmSync('dist', { recursive: true, force: true });
const tsc = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
if (tsc.status !== 0) process.exit(1);
// npx marks the command as a program only once, and this is a new file.
chmodSync('dist/cli/main.js', 0o755);

// One CommonJS file, because every check starts it several times.
await build({
  logLevel: 'warn',
  build: {
    ssr: 'drivers/javascript/main.ts',
    emptyOutDir: false,
    rolldownOptions: { output: { format: 'cjs', entryFileNames: 'driver.cjs' } },
  },
});
await build({ root: 'web', logLevel: 'warn' });

// The command line reads the grammars from here too, so that the package holds each only once.
const { LANGUAGES } = await import('../dist/languages/table.js');
const files = [
  ...Object.keys(LANGUAGES).map(
    (name) => `node_modules/@repomix/tree-sitter-wasms/out/tree-sitter-${name}.wasm`,
  ),
  ...PYODIDE.map((name) => `node_modules/pyodide/${name}`),
  ...readdirSync('licenses').map((name) => `licenses/${name}`),
];
for (const file of files) copyFileSync(file, `dist/web/${file.split('/').at(-1)}`);
// Vite's list of licences leaves out what only a worker imports.
copyFileSync('node_modules/node-inspect-extracted/LICENSE', 'dist/web/LICENSE-inspect.txt');
