import type { UploadTicket } from '#contract/upload-form';
import { daysFromNow } from '#core/base/days';
import type { Using } from '#core/base/ports';
import { randomToken } from '#core/base/secrets';
import { isStaged } from '#core/base/storage/blob-keys';
import { rowKeys } from '#core/base/storage/row-keys';
import { retryConflicts } from '#core/base/storage/writes';
import { formHolds, uploadForm } from '#core/features/uploads/begin-upload';
import type { Actor } from '#core/library/access/actor';
import { awaitsBytes, madeBy, type FileFacts } from '#core/library/assets/asset-record';
import { removeAsset } from '#core/library/assets/asset-writes';
import { holderOfHash, requireUnshown } from '#core/library/assets/hash-holders';
import { claimRoom } from '#core/library/assets/quota';
import { getVerifiedRow } from '#core/library/assets/read-assets';
import { nextVersionNumber } from '#core/library/assets/switch-version';
import { isAwaited, readVersions, type VersionRecord } from '#core/library/assets/versions';
import { checkSize } from '#core/library/imaging/image-errors';

/** As long as staging keeps a file that ingest has not come to. */
const AWAITED_DAYS = 28;

/** Someone who began to upload the file as a new image, and broke off, may have meant it as a version. */
async function dropBrokenOffUpload(
  { table, staging }: Using<'table' | 'staging'>,
  actor: Actor,
  sha256: string,
): Promise<void> {
  const held = (await holderOfHash(table, actor.workspace, sha256))?.data;
  if (!held || !awaitsBytes(held) || held.importer) return;
  if (await isStaged(staging, held)) return;
  if (held.createdBy !== actor.id && formHolds(held)) return;
  await removeAsset(
    table,
    held,
    (current) => current.updatedAt === held.updatedAt && awaitsBytes(current),
  );
}

/** The image shows its present file until the new one has been verified. */
export function beginVersion(
  { table, staging, settings }: Using<'table' | 'staging' | 'settings'>,
  actor: Actor,
  id: string,
  { file, origin }: { file: FileFacts; origin: string },
): Promise<UploadTicket> {
  return retryConflicts(async () => {
    const { data: asset } = await getVerifiedRow(table, actor, id);
    checkSize(file.size, file.filename);
    nextVersionNumber(asset);
    await dropBrokenOffUpload({ table, staging }, actor, file.sha256);
    await requireUnshown(table, actor, asset, file.sha256);

    await claimRoom({ table, settings }, actor.workspace, file.size);
    const earlier = (await readVersions(table, asset)).find(
      (version) => isAwaited(version) && version.file.sha256 === file.sha256,
    );
    const version = earlier?.id ?? randomToken();
    const key = rowKeys.version(asset, version);
    const row = earlier && (await table.get<VersionRecord>(key));
    if (!row || isAwaited(row.data)) {
      const createdAt = new Date().toISOString();
      const data: VersionRecord = { id: version, file, createdAt, ...madeBy(actor) };
      const expect = row?.revision ?? 'absent';
      await table.write([{ put: key, data, expect, expiresAt: daysFromNow(AWAITED_DAYS) }]);
    }
    return { id: version, upload: await uploadForm(staging, { ...asset, version }, file, origin) };
  });
}
