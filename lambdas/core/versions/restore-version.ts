import { requirePermission, type Caller } from '../access/caller';
import type { AssetRecord } from '../assets/asset-record';
import { getVerifiedRow } from '../assets/get-asset';
import { seenBy } from '../duplicates/flag';
import type { Using } from '../ports';
import { PublicError } from '../public-error';
import { isToken } from '../random-token';
import { retryConflicts } from '../storage/retry-conflicts';
import { rowKeys } from '../storage/row-keys';
import { requireUnshown } from '../uploads/hash-holders';
import { switchVersion } from './switch-version';
import { isReady, versionIn, type VersionRecord } from './version-record';

export function restoreVersion(
  { table }: Using<'table'>,
  caller: Caller,
  { id, version: versionId }: { id: string; version: string },
): Promise<AssetRecord> {
  // The answer is the whole asset.
  requirePermission(caller, 'images.read');
  return retryConflicts(async () => {
    const row = await getVerifiedRow(table, caller, id);
    if (row.data.version === versionId) return seenBy(caller, row.data);
    const key = rowKeys.version(row.data, versionId);
    const stored = isToken(versionId) ? await table.get<VersionRecord>(key) : undefined;
    const version = stored && versionIn(stored);
    if (!isReady(version))
      throw new PublicError('NOT_FOUND', 'The image has no version with this id.');
    const { sha256 } = version.file;
    if (sha256 !== row.data.file.sha256) await requireUnshown(table, caller, row.data, sha256);
    const { asset, writes } = switchVersion(caller, row, version);
    await table.write(writes);
    return seenBy(caller, asset);
  });
}
