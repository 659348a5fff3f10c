import { makeZip } from 'client-zip';
import type { VerifiedAsset } from '../assets/asset-record';
import type { Blobs } from '../ports/blobs';
import { blobKey } from '../storage/blob-keys';
import { entryNamer } from './safe-names';

/** Its checksum takes a few milliseconds, which is as long as a request should wait. */
const CHUNK_BYTES = 512 * 1024;

// eslint-disable-next-line @typescript-eslint/require-await -- client-zip takes only an async iterable
async function* chunksOf(bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}

/** The originals as a ZIP, with one of them in memory at a time. */
export function packZip(
  images: Blobs,
  assets: AsyncIterable<VerifiedAsset>,
): AsyncIterable<Uint8Array> {
  const nameFor = entryNamer();
  async function* entries() {
    for await (const asset of assets) {
      const original = await images.read(blobKey(asset, 'original'));
      if (!original) continue;
      const lastModified = new Date(asset.createdAt);
      yield { name: nameFor(asset.file), lastModified, input: chunksOf(original) };
    }
  }
  return makeZip(entries());
}
