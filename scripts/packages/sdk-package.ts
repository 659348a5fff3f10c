import { bundle } from './bundle';
import { npmTarball } from './npm-tarball';
import { remembered } from './remembered';

const ENTRY = 'sdk/typescript/src/index.ts';

const MANIFEST = {
  name: '@stillroom/sdk',
  description: 'The TypeScript client of Stillroom, an image library for teams',
  type: 'commonjs',
  sideEffects: false,
  main: './node.js',
  types: './types/index.d.ts',
  exports: {
    '.': {
      types: { import: './index.d.mts', default: './types/index.d.ts' },
      browser: { import: './portable.mjs', require: './portable.js' },
      node: { import: './node.mjs', require: './node.js' },
      default: './portable.mjs',
    },
    './package.json': './package.json',
  },
};

/** The compiler takes several seconds, and most builds change none of what it reads. */
function typeFiles(): Promise<Record<string, string>> {
  const sources = ['contract', 'sdk/typescript/src', 'scripts/packages', 'package-lock.json'];
  return remembered('declarations', sources, async () => {
    const { declarations } = await import('./declarations');
    return declarations(ENTRY);
  });
}

export async function sdkPackage(): Promise<Uint8Array> {
  const portable = {
    entryPoints: { portable: ENTRY },
    platform: 'browser',
    target: 'es2022',
  } as const;
  const code = await bundle(
    { entryPoints: { node: ENTRY }, platform: 'node', format: 'cjs', target: 'node20.19' },
    { ...portable, format: 'esm', outExtension: { '.js': '.mjs' } },
    { ...portable, format: 'cjs' },
  );
  const types = Object.entries(await typeFiles()).map(
    ([path, text]) => [`types/${path}`, text] as const,
  );
  return npmTarball(MANIFEST, {
    ...code,
    ...Object.fromEntries(types),
    // `import` and `require` share one copy, so that `instanceof` holds across them.
    'node.mjs': "export * from './node.js';\n",
    'index.d.mts': "export * from './types/index.js';\n",
  });
}
