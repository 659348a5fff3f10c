import { PUBLIC_BLOBS } from '#contract/cdn';
import { awaitsBytes, previewBlob, type AssetRecord } from '../assets/asset-record';
import { readAsset, updateAsset } from '../assets/asset-store';
import { developImage, type Developed } from '../imaging/develop-image';
import type { Using } from '../ports';
import type { Table } from '../ports/table';
import { PublicError } from '../public-error';
import { assetFolder, blobKey } from '../storage/blob-keys';

/** Records why the bytes are bad, which also frees their hash. */
export async function rejectBytes(
  table: Table,
  asset: AssetRecord,
  { code, message }: PublicError,
): Promise<void> {
  await updateAsset(table, asset, (current) =>
    awaitsBytes(current)
      ? {
          status: 'failed',
          failure: { code, message },
          analysis: { status: 'failed' },
          description: { status: 'failed' },
        }
      : undefined,
  );
}

async function developOrReject(
  table: Table,
  asset: AssetRecord,
  bytes: Uint8Array,
): Promise<Developed> {
  try {
    return await developImage(bytes);
  } catch (error) {
    if (error instanceof PublicError) await rejectBytes(table, asset, error);
    throw error;
  }
}

/**
 * Verifies an announced asset's bytes, stores them and lists it; bad bytes throw, and are stored
 * nowhere. Gives undefined if another run got there first or the asset was deleted meanwhile.
 */
export async function admitBytes(
  { table, images }: Using<'table' | 'images'>,
  asset: AssetRecord,
  bytes: Uint8Array,
): Promise<AssetRecord | undefined> {
  const { picture, embedded, thumbnail, preview } = await developOrReject(table, asset, bytes);
  const previewName = previewBlob(picture);
  await Promise.all([
    images.write(blobKey(asset, 'original'), bytes, picture.mime),
    images.write(blobKey(asset, 'thumbnail.webp'), thumbnail, PUBLIC_BLOBS['thumbnail.webp']),
    images.write(blobKey(asset, previewName), preview, PUBLIC_BLOBS[previewName]),
  ]);

  // Of several simultaneous multipart uploads of the same bytes, the one that wins names them.
  const { file, typed } = asset;
  const admitted = await updateAsset(table, asset, (current) =>
    awaitsBytes(current) ? { file, typed, picture, embedded } : undefined,
  );
  // The purge that follows a delete may have run before these blobs were written.
  if (!admitted && !(await readAsset(table, asset))) await images.deleteFolder(assetFolder(asset));
  return admitted;
}
