import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';
import loadWabt from 'wabt';

/** Makes NAME.wasm from NAME.wat. */
const assemble: Plugin = {
  name: 'assemble',
  setup(build) {
    build.onResolve({ filter: /\.wasm$/ }, ({ kind, path }) =>
      kind === 'entry-point' ? { path: resolve(path) } : undefined,
    );
    build.onLoad({ filter: /\.wasm$/ }, async ({ path }) => {
      const source = path.replace(/\.wasm$/, '.wat');
      const module = (await loadWabt()).parseWat(source, await readFile(source, 'utf8'));
      module.validate();
      return { contents: module.toBinary({}).buffer, loader: 'copy', watchFiles: [source] };
    });
  },
};

export const DECODER_SOURCE = 'lambdas/core/library/imaging/converting/decoder-process.ts';

/** The command, and the programs that it runs beside the thread that answers requests. */
export const serverBundle: BuildOptions = {
  entryPoints: {
    stillroom: 'bin/stillroom.ts',
    'index-thread': 'local/search/index-thread.ts',
    'decoder-process': DECODER_SOURCE,
    'model-process': 'local/models/model-process.ts',
    kernels: 'local/search/vectors/kernels.wasm',
  },
  plugins: [assemble],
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
