import { makeZip } from 'client-zip';
import type { Blobs } from '#core/base/ports/blobs';
import { blobKey } from '#core/base/storage/blob-keys';
import { publicFacts, publicFileInPassing } from '#core/features/delivery/public-file';
import type { JobRecord } from '#core/features/jobs/job-record';
import type { FileFacts, VerifiedAsset } from '#core/library/assets/asset-record';
import { entryNamer } from '#core/library/assets/file-names';
import { spendOnDownload } from '#core/library/assets/quota';
import { sidecarsOf } from '#core/features/delivery/sidecar-files';
import type { FileKind, JobAssets, Stores } from '../job-assets';

/** What one run of a Lambda can surely pack. */
export const ZIP_ROOM = { images: 10_000, bytes: 10 * 1024 ** 3 };
/** Its checksum takes a few milliseconds, which is as long as a request should wait. */
const CHUNK_BYTES = 512 * 1024;
/** The quota is charged in steps, to spare a write for every small file. */
const CHARGE_BYTES = 64 * 1024 * 1024;

interface Entry {
  file: FileFacts;
  input?: AsyncIterable<Uint8Array>;
}

// eslint-disable-next-line @typescript-eslint/require-await -- client-zip takes only an async iterable
async function* chunksOf(bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}

async function forMember(images: Blobs, asset: VerifiedAsset): Promise<Entry> {
  return { file: asset.file, input: await images.stream(blobKey(asset, 'original')) };
}

async function forVisitor(images: Blobs, asset: VerifiedAsset): Promise<Entry> {
  if (!(await images.has(blobKey(asset, 'original')))) return { file: asset.file };
  const image = await publicFileInPassing(images, asset);
  const input = image.bytes ? chunksOf(image.bytes) : await images.stream(image.key);
  return { file: publicFacts(asset, image), input };
}

/** The originals as a ZIP. A link's has the files that the link gives singly, without locations. */
function pack(
  ports: Stores,
  { workspace, actor, sidecars }: JobRecord,
  assets: JobAssets,
): AsyncIterable<Uint8Array> {
  const nameFor = entryNamer(sidecars ? '.xmp'.length : 0);
  const entryOf = actor.kind === 'link' ? forVisitor : forMember;
  async function* entries() {
    let owed = 0;
    const packed = new Map<string, string>();
    for await (const asset of assets) {
      owed += asset.file.size;
      if (owed >= CHARGE_BYTES) {
        await spendOnDownload(ports, workspace, owed);
        owed = 0;
      }
      const { file, input } = await entryOf(ports.images, asset);
      if (!input) {
        await assets.skipDeleted(asset);
        continue;
      }
      const name = nameFor(file);
      packed.set(asset.id, name);
      yield { name, lastModified: new Date(asset.createdAt), input };
    }
    await spendOnDownload(ports, workspace, owed);
    if (sidecars && actor.kind !== 'link') yield* sidecarsOf(ports.table, actor, packed);
  }
  return makeZip(entries());
}

export const zip: FileKind = { room: ZIP_ROOM, pack };
