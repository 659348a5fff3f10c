import type { KeyHolder } from '../access/caller';
import type { Table } from '../ports/table';
import { sha256 } from '../sha256';
import { rowKeys } from '../storage/row-keys';
import type { KeyRecord } from './key-record';

export async function verifyKey(table: Table, key: string): Promise<KeyHolder | undefined> {
  const record = (await table.get<KeyRecord>(rowKeys.apiKey(sha256(key))))?.data;
  if (!record || record.revokedAt) return undefined;
  if (record.expiresAt && Date.parse(record.expiresAt) <= Date.now()) return undefined;

  const { id, workspace, permissions, hourlyLimit } = record;
  return { kind: 'key', id, workspace, permissions, hourlyLimit };
}
