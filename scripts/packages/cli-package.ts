import { bundle } from './bundle';
import { npmTarball } from './npm-tarball';

/** Bundled CommonJS libraries call `require` for Node's own modules. */
const REQUIRE = `import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);`;

export async function cliPackage(): Promise<Uint8Array> {
  const files = await bundle({
    entryPoints: { stillroom: 'bin/stillroom-client.ts' },
    chunkNames: 'chunks/[name]-[hash]',
    splitting: true,
    platform: 'node',
    format: 'esm',
    target: 'node20.19',
    banner: { js: REQUIRE },
  });
  const manifest = {
    name: '@stillroom/cli',
    description: 'The command-line client and MCP server of Stillroom, an image library for teams',
    type: 'module',
    bin: { stillroom: 'stillroom.js' },
  };
  return npmTarball(manifest, files);
}
