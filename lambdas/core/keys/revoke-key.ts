import type { ApiKey } from '#contract/api-key';
import type { Caller } from '../access/caller';
import type { Using } from '../ports';
import { PublicError } from '../public-error';
import { retryConflicts } from '../storage/retry-conflicts';
import { excessOver } from './key-permissions';
import type { KeyRecord } from './key-record';
import { readKeyRow, readKeyUse } from './key-store';
import { presentKey } from './present-key';

function isOperators({ createdBy, parent }: Pick<KeyRecord, 'createdBy' | 'parent'>): boolean {
  return createdBy === undefined && parent === undefined;
}

/** A key acts for its member but never as an admin, since that member's role may have changed. */
function mayRevoke(caller: Caller, key: KeyRecord): boolean {
  if (caller.kind === 'member') return caller.role === 'admin' || key.createdBy === caller.id;
  const stronger =
    excessOver(caller.permissions, key.permissions) !== undefined ||
    (caller.environment === 'test' && key.environment === 'live');
  return (
    !stronger && (isOperators(caller) || (key.createdBy === caller.createdBy && !isOperators(key)))
  );
}

/** Revoking a revoked key changes nothing. */
export async function revokeKey(
  { table, settings }: Using<'table' | 'settings'>,
  caller: Caller,
  id: string,
  reason?: string | null,
): Promise<ApiKey & { success: true; message: string }> {
  const revoked = await retryConflicts(async () => {
    const row = await readKeyRow(table, caller.workspace, id);
    if (!row)
      throw new PublicError('NOT_FOUND', 'There is no API key with this id in this workspace.');
    if (!mayRevoke(caller, row.data)) {
      throw new PublicError(
        'FORBIDDEN',
        "Only an admin can revoke someone else's API key, or one that may do more than the caller.",
      );
    }
    if (row.data.revokedAt) return row.data;

    const data = {
      ...row.data,
      revokedAt: new Date().toISOString(),
      revokedReason: reason || undefined,
    };
    await table.write([{ put: { pk: row.pk, sk: row.sk }, data, expect: row.revision }]);
    return data;
  });
  const use = await readKeyUse(table, caller.workspace);
  return { ...presentKey(revoked, settings, use), success: true, message: 'API key revoked' };
}
