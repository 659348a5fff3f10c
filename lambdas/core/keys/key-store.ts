import { validate as isUuid } from 'uuid';
import type { Row, Table } from '../ports/table';
import { readRows } from '../storage/read-rows';
import { partitions, rowKeys } from '../storage/row-keys';
import type { KeyRecord } from './key-record';

/** A key's record lies under its hash, where the authorizer finds it in one read. */
interface KeyListing {
  hash: string;
}

/** Epoch milliseconds, by the key's id. */
export type KeyUse = Record<string, number>;

export async function readKeyRow(
  table: Table,
  workspace: string,
  id: string,
): Promise<Row<KeyRecord> | undefined> {
  const listing = isUuid(id)
    ? await table.get<KeyListing>(rowKeys.keyListing(workspace, id))
    : undefined;
  return listing && table.get(rowKeys.apiKey(listing.data.hash));
}

/** Newest first. */
export async function readKeys(table: Table, workspace: string): Promise<KeyRecord[]> {
  const listings = await readRows<KeyListing>(table, {
    pk: partitions.keys(workspace),
    descending: true,
  });
  const rows = await table.getMany<KeyRecord>(
    listings.map(({ data }) => rowKeys.apiKey(data.hash)),
  );
  return rows.flatMap((row) => row?.data ?? []);
}

export async function readKeyUse(table: Table, workspace: string): Promise<KeyUse> {
  return (await table.get<KeyUse>(rowKeys.keyUse(workspace)))?.data ?? {};
}
