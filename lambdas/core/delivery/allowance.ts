import type { Using } from '../ports';
import type { Counts, Table } from '../ports/table';
import { variantFolder, type VersionRef } from '../storage/blob-keys';
import { rowKeys } from '../storage/row-keys';

/** What anyone who knows its URL can cause to be rendered and stored, for each version of a file. */
export const ALLOWANCE = { variants: 200, bytes: 256 * 1024 * 1024 };

const RENEWAL_MS = 24 * 60 * 60 * 1000;

/** Takes from the allowance, unless that would overdraw it: then it is closed. Whether it took. */
export async function spend(
  table: Table,
  ref: VersionRef,
  of: keyof typeof ALLOWANCE,
  amount: number,
): Promise<boolean> {
  const add = rowKeys.allowance(ref);
  const ceiling = { of, max: ALLOWANCE[of] };
  if (await table.addBelow({ add, amounts: { [of]: amount } }, ceiling)) return true;
  // Only the first to close it gets to add the time.
  const amounts = { closed: 1, closedAt: Date.now() };
  await table.addBelow({ add, amounts }, { of: 'closed', max: 1 });
  return false;
}

/**
 * A day after it closed, the allowance starts afresh without the variants that used it up. Those
 * that a site really links to come back as they are asked for.
 */
export async function isOpen(
  { table, images }: Using<'table' | 'images'>,
  ref: VersionRef,
): Promise<boolean> {
  const key = rowKeys.allowance(ref);
  const closedAt = (await table.get<Counts>(key))?.data.closedAt;
  if (closedAt === undefined) return true;
  if (Date.now() < closedAt + RENEWAL_MS) return false;
  await images.deleteFolder(variantFolder(ref));
  await table.write([{ delete: key }]);
  return true;
}
