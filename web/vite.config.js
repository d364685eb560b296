import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses and one flat folder, so that any static host can serve it from any path.
  base: './',
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    assetsDir: '',
    chunkSizeWarningLimit: 1300,
    license: { fileName: 'LICENSE-libraries.txt' },
    // The parser's runtime asks for these only in Node.
    rolldownOptions: { external: ['module', 'fs/promises'], checks: { eval: false } },
  },
  worker: { format: 'iife' },
});
