import { gzipSync } from 'fflate';
import { createTar } from 'nanotar';
import product from '#package.json';

export type Files = Record<string, string | Uint8Array>;

/** The date that npm gives every packed file. The same sources then give the same bytes. */
const PACKED_AT = Date.UTC(1985, 9, 26, 8, 15);

/** What `npm pack` would make of these files, under the product's version. */
export function npmTarball(
  manifest: { name: string } & Record<string, unknown>,
  files: Files,
): Uint8Array {
  const { version, engines } = product;
  const { name, ...rest } = manifest;
  const all: Files = {
    'package.json': `${JSON.stringify({ name, version, engines, ...rest }, null, 2)}\n`,
    ...files,
  };
  const entries = Object.keys(all)
    .sort()
    .map((path) => ({ name: `package/${path}`, data: all[path] }));
  const attrs = { mode: '644', uid: 0, gid: 0, mtime: PACKED_AT };
  return gzipSync(createTar(entries, { attrs }), { mtime: 0 });
}
