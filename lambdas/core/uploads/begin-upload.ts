import type { Caller } from '../access/caller';
import type { AssetRecord } from '../assets/asset-record';
import type { Using } from '../ports';
import type { PresignedPost } from '../ports/blobs';
import { stagingKey } from '../storage/blob-keys';
import { checkSize } from './check-size';
import { reserveAsset, type Announcement } from './reserve-asset';

const FORM_LIFE_SECONDS = 3600;

/** While someone else's form holds, their bytes may yet arrive, and must keep their own metadata. */
function mayReplace(held: AssetRecord, caller: Caller, announcement: Announcement): boolean {
  const { file, typed } = held;
  return (
    held.createdBy === caller.id ||
    Date.now() - Date.parse(held.updatedAt) > FORM_LIFE_SECONDS * 1000 ||
    JSON.stringify({ file, typed }) === JSON.stringify(announcement)
  );
}

export async function beginUpload(
  ports: Using<'table' | 'staging'>,
  caller: Caller,
  announcement: Announcement,
): Promise<{ id: string; form: PresignedPost; expiresAt: Date }> {
  const { size, sha256 } = announcement.file;
  checkSize(size);
  const asset = await reserveAsset(ports, caller, announcement, (held) =>
    mayReplace(held, caller, announcement),
  );
  const expiresAt = new Date(Date.now() + FORM_LIFE_SECONDS * 1000);
  const terms = { size, sha256, expiresInSeconds: FORM_LIFE_SECONDS };
  return {
    id: asset.id,
    form: await ports.staging.presignPost(stagingKey(asset), terms),
    expiresAt,
  };
}
