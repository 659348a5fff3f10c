import { createHash } from 'node:crypto';
import { atAttempt, hashOf, type StoredFile } from '#core/base/file-bytes';
import type { Using } from '#core/base/ports';
import type { Blobs } from '#core/base/ports/blobs';
import { PublicError } from '#core/base/public-error';
import { assetFolder, parseStagingKey, type VersionRef } from '#core/base/storage/blob-keys';
import { awaitsBytes, type AssetRecord, type FileFacts } from '#core/library/assets/asset-record';
import { readAsSystem } from '#core/library/assets/read-assets';
import { readAwaited } from '#core/library/assets/versions';
import { decoderGaveOut } from '#core/library/imaging/image-errors';
import { admitBytes } from './admit-bytes';
import { admitImported } from './admit-imported';
import { admitVersion, dropIfRejected } from './admit-version';
import { countingDeaths } from './count-deaths';

type Stores = Using<'table' | 'staging' | 'images' | 'settings'>;

/** Another run has taken the file in. */
class NoLongerStaged extends Error {}

interface Staged {
  key: string;
  attempt: number;
  /** It has ended the process of each of the last attempts. */
  isFatal: boolean;
}

/** Reading it fails unless it is the file that was announced. */
function stagedFile(
  staging: Blobs,
  { key, attempt, isFatal }: Staged,
  { size, sha256 }: FileFacts,
): StoredFile {
  function verify(length: number, hash: string): void {
    if (length === size && hash === sha256) return;
    const message = 'The bytes that arrived are not the file that was announced. Upload it again.';
    throw new PublicError('CHECKSUM_MISMATCH', message);
  }

  async function read(): Promise<Uint8Array> {
    if (isFatal) throw decoderGaveOut();
    const bytes = await staging.read(key);
    if (!bytes) throw new NoLongerStaged();
    verify(bytes.length, await hashOf(bytes));
    return bytes;
  }

  async function* stream(): AsyncGenerator<Uint8Array> {
    if (isFatal) throw decoderGaveOut();
    const chunks = await staging.stream(key);
    if (!chunks) throw new NoLongerStaged();
    const hash = createHash('sha256');
    let length = 0;
    for await (const chunk of chunks) {
      hash.update(chunk);
      length += chunk.length;
      yield chunk;
    }
    verify(length, hash.digest('hex'));
  }
  return { length: size, sha256, read, stream, ...atAttempt(attempt) };
}

async function ingestFirst(stores: Stores, asset: AssetRecord, staged: Staged): Promise<void> {
  try {
    await admitBytes(stores, asset, stagedFile(stores.staging, staged, asset.file));
  } catch (error) {
    // Bad bytes are recorded on the asset, which leaves it no longer waiting. Anything else retries.
    const current = await readAsSystem(stores.table, asset);
    if (!current?.failure) throw error;
  }
}

async function ingestVersion(
  stores: Stores,
  asset: AssetRecord,
  ref: VersionRef,
  staged: Staged,
): Promise<void> {
  const version = (await readAwaited(stores.table, ref))?.data;
  const arrival = version && { version, bytes: stagedFile(stores.staging, staged, version.file) };
  if (asset.importer) await admitImported(stores, asset, ref, arrival);
  else if (arrival) await admitVersion(stores, ref, arrival.bytes);
  if (ref.version !== asset.version) await dropIfRejected(stores, ref);
}

/** Takes a staged file into the library. Safe to run twice, late, or after the asset was deleted. */
export async function ingestStaged(stores: Stores, key: string, attempt = 1): Promise<void> {
  const named = parseStagingKey(key);
  if (!named) return;

  const asset = await readAsSystem(stores.table, named);
  try {
    if (!asset) await stores.images.deleteFolder(assetFolder(named));
    else {
      const ref = { ...named, version: named.version ?? asset.version };
      await countingDeaths(stores.table, named, attempt, (isFatal) =>
        awaitsBytes(asset) && !asset.importer
          ? ingestFirst(stores, asset, { key, attempt, isFatal })
          : ingestVersion(stores, asset, ref, { key, attempt, isFatal }),
      );
    }
  } catch (error) {
    if (error instanceof NoLongerStaged) return;
    throw error;
  }
  await stores.staging.delete(key);
}
