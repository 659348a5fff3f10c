import { awaitsBytes, type AssetRecord } from '../assets/asset-record';
import { readAsset } from '../assets/asset-store';
import type { Using } from '../ports';
import { PublicError } from '../public-error';
import { sha256 } from '../sha256';
import { assetFolder, parseStagingKey } from '../storage/blob-keys';
import { admitBytes, rejectBytes } from './admit-bytes';

type Stores = Using<'table' | 'staging' | 'images'>;

async function settle(stores: Stores, asset: AssetRecord, bytes: Uint8Array): Promise<void> {
  if (bytes.length !== asset.file.size || sha256(bytes) !== asset.file.sha256) {
    const message = 'The bytes that arrived are not the file that was announced. Upload it again.';
    return rejectBytes(stores.table, asset, new PublicError('CHECKSUM_MISMATCH', message));
  }
  try {
    await admitBytes(stores, asset, bytes);
  } catch (error) {
    // Bad bytes are recorded on the asset, which leaves it no longer waiting. Anything else retries.
    const current = await readAsset(stores.table, asset);
    if (!current?.failure) throw error;
  }
}

/** Takes a staged file into the library. Safe to run twice, late, or after the asset was deleted. */
export async function ingestStaged(stores: Stores, key: string): Promise<void> {
  const { table, staging, images } = stores;
  const ref = parseStagingKey(key);
  if (!ref) return;

  const asset = await readAsset(table, ref);
  if (!asset) {
    await images.deleteFolder(assetFolder(ref));
  } else if (awaitsBytes(asset)) {
    const bytes = await staging.read(key);
    if (!bytes) return;
    await settle(stores, asset, bytes);
  }
  await staging.delete(key);
}
