import { readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import type { Artifacts, Bundle, FunctionName } from '#lib/artifacts';
import { DECODER_SOURCE } from '../server-bundle';
import { entries, type Entry } from './entries';

export const BUNDLE_FILE = 'index.cjs';

/** Says what went into each bundle. esbuild's analyzer reads it. */
const METAFILE = 'dist/lambda/meta.json';

const OPTIONS = {
  bundle: true,
  external: ['sharp'],
  platform: 'node',
  target: 'node24',
  // Only `require` searches NODE_PATH, which is how a layer is found.
  format: 'cjs',
  define: { 'import.meta.url': '__filename' },
  // The SDK's ES modules can be pruned, and its CommonJS cannot.
  mainFields: ['module', 'main'],
  minify: true,
  // A stack trace in the log then still names its functions.
  keepNames: true,
  logLevel: 'warning',
} satisfies BuildOptions;

const DECODER = { name: '#decoder', file: 'decoder.cjs' };

/** Puts the decoder's program beside each bundle that starts it, under the name that it has here. */
async function addDecoder(folders: string[]): Promise<void> {
  const { outputFiles } = await build({ ...OPTIONS, entryPoints: [DECODER_SOURCE], write: false });
  const files = {
    [DECODER.file]: outputFiles[0]?.text ?? '',
    'package.json': JSON.stringify({ imports: { [DECODER.name]: `./${DECODER.file}` } }),
  };
  for (const folder of folders) {
    const isNeeded = (await readFile(join(folder, BUNDLE_FILE))).includes(
      `resolve("${DECODER.name}")`,
    );
    for (const [name, text] of Object.entries(files)) {
      await (isNeeded
        ? writeFile(join(folder, name), text)
        : rm(join(folder, name), { force: true }));
    }
  }
}

function generated(sources: Record<FunctionName, Entry>): Plugin {
  return {
    name: 'entries',
    setup(bundler) {
      bundler.onResolve({ filter: /^entry:/ }, ({ path }) => ({
        namespace: 'entry',
        path: path.slice('entry:'.length),
      }));
      bundler.onLoad({ namespace: 'entry', filter: /./ }, ({ path }) => ({
        contents: sources[path as FunctionName].source,
        resolveDir: process.cwd(),
      }));
    },
  };
}

/** One file for each function, with the AWS SDK inside, so that what was tested is what ships. */
export async function buildBundles(): Promise<Artifacts['bundles']> {
  const sources = await entries();
  const { metafile } = await build({
    entryPoints: Object.keys(sources).map((name) => ({
      in: `entry:${name}`,
      out: `${name}/index`,
    })),
    plugins: [generated(sources)],
    outdir: 'dist/lambda',
    outExtension: { '.js': '.cjs' },
    ...OPTIONS,
    metafile: true,
  });
  await writeFile(METAFILE, JSON.stringify(metafile));

  const bundles = Object.entries(sources).map(([name, { needs }]): [string, Bundle] => {
    const folder = `dist/lambda/${name}`;
    const imports = metafile.outputs[`${folder}/${BUNDLE_FILE}`]?.imports ?? [];
    const usesSharp = imports.some(({ path }) => path === 'sharp');
    return [name, { folder: resolve(folder), needs, usesSharp }];
  });
  await addDecoder(bundles.map(([, { folder }]) => folder));
  return Object.fromEntries(bundles) as Artifacts['bundles'];
}
