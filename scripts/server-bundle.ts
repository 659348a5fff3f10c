import type { BuildOptions } from 'esbuild';

/** The command, and the programs that it runs beside the thread that answers requests. */
export const serverBundle: BuildOptions = {
  entryPoints: {
    stillroom: 'bin/stillroom.ts',
    'index-thread': 'local/search/index-thread.ts',
    'model-process': 'local/models/model-process.ts',
  },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  sourcemap: true,
  logLevel: 'warning',
};
