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

/** Where the variants of the first allowance lie, and those of the later ones. */
export function variantFolders(ref: VersionRef): { first: string; later: string } {
  return { first: variantFolder(ref), later: `${variantFolder(ref)}later/` };
}

/**
 * The folder for a new variant, or nothing while the allowance is closed. It starts afresh a day
 * after that. The first allowance's variants stay for good, since a site's own are nearly always
 * among them; a later one's make way for the next.
 */
export async function openFolder(
  { table, images }: Using<'table' | 'images'>,
  ref: VersionRef,
): Promise<string | undefined> {
  const key = rowKeys.allowance(ref);
  const { first, later } = variantFolders(ref);
  const { closedAt, renewed } = (await table.get<Counts>(key))?.data ?? {};
  if (closedAt === undefined) return renewed ? later : first;
  if (Date.now() < closedAt + RENEWAL_MS) return undefined;
  await images.deleteFolder(later);
  await table.write([{ delete: key }]);
  await table.addBelow({ add: key, amounts: { renewed: 1 } }, { of: 'renewed', max: 1 });
  return later;
}
