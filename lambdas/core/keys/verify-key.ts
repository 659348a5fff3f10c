import type { KeyHolder } from '../access/caller';
import type { Using } from '../ports';
import { sha256 } from '../sha256';
import { rowKeys } from '../storage/row-keys';
import { hourlyLimitOf, statusOf, type KeyRecord } from './key-record';

export async function verifyKey(
  { table, settings }: Using<'table' | 'settings'>,
  key: string,
): Promise<KeyHolder | undefined> {
  const record = (await table.get<KeyRecord>(rowKeys.apiKey(sha256(key))))?.data;
  if (!record || statusOf(record) !== 'active') return undefined;

  const { id, name, workspace, slug, permissions, environment, createdBy, parent, expiresAt } =
    record;
  const terms = {
    permissions,
    environment,
    expiresAt,
    hourlyLimit: hourlyLimitOf(record, settings),
  };
  return { kind: 'key', id, name, workspace, slug, createdBy, parent, ...terms };
}
