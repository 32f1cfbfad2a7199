import { defineConfig } from 'vite';

export default defineConfig({
  // It runs from any folder of any static host.
  base: './',
  build: { target: 'es2022', chunkSizeWarningLimit: 1500 },
  worker: { format: 'es' },
  server: { fs: { allow: ['.', '../js', '../golden/prototype', '../presets', '../examples'] } },
  test: { testTimeout: 300_000, hookTimeout: 60_000, fileParallelism: false },
});
