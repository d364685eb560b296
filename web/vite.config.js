import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses and one flat folder, so that any static host can serve it from any path.
  base: './',
  build: { outDir: '../dist/web', emptyOutDir: true, assetsDir: '', chunkSizeWarningLimit: 700 },
  worker: { format: 'iife' },
});
