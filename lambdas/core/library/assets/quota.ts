import { DEFAULT_QUOTA_BYTES, MAX_FILE_BYTES } from '#contract/limits';
import { DAY_MS, dayOf, daysFromNow, sumOf } from '#core/base/days';
import type { Using } from '#core/base/ports';
import type { Put, Table } from '#core/base/ports/table';
import { PublicError } from '#core/base/public-error';
import { rowKeys } from '#core/base/storage/row-keys';
import { EVERYTHING, withArchived, type ListingCounts } from './listings';
import { WHOLE_TRASH } from './trash-listings';

type Metered = Using<'table' | 'settings'>;

const GB = 2 ** 30;
/** More than is ever being listed at one moment, so that uploads need not take turns until near the end. */
const ROOM_TO_SPARE = 100 * MAX_FILE_BYTES;
/** In multiples of the quota. */
const DAILY_SHARE = 2;

const inUnits = (bytes: number): string =>
  bytes < GB
    ? `${Number((bytes / 2 ** 20).toFixed(2))} MB`
    : `${Number((bytes / GB).toFixed(2))} GB`;

/** That goes by who could sign up at its first upload, whatever has changed since. */
async function mayBeAStrangers({ table, settings }: Metered, workspace: string): Promise<boolean> {
  // In this order: a new workspace is marked before it is listed.
  if (settings.strangersCanSignUp && !(await table.get(rowKeys.workspace(workspace)))) return true;
  return (await table.get(rowKeys.metered(workspace))) !== undefined;
}

/** In bytes of originals, earlier versions, the archive and the trash included. Null is none. */
export async function quotaOf(ports: Metered, workspace: string): Promise<number | null> {
  const { gb, workspaces } = ports.settings.storageQuota;
  const set = Object.hasOwn(workspaces, workspace) ? workspaces[workspace] : gb;
  if (set !== undefined) return set && Math.floor(set * GB);
  return (await mayBeAStrangers(ports, workspace)) ? DEFAULT_QUOTA_BYTES : null;
}

/** Comes before a workspace is listed by its first upload. */
export async function meterIfNew({ table, settings }: Metered, workspace: string): Promise<void> {
  if (!settings.strangersCanSignUp || (await table.get(rowKeys.workspace(workspace)))) return;
  await table.write([{ put: rowKeys.metered(workspace), data: {} }]);
}

/** In bytes of originals: earlier versions, the archive and the trash included. */
export async function quotaUsed(table: Table, workspace: string): Promise<number> {
  const counts = await Promise.all(
    [...withArchived([EVERYTHING]), WHOLE_TRASH].map((listing) =>
      table.get<ListingCounts>(rowKeys.counts(workspace, listing)),
    ),
  );
  return sumOf(counts, (row) => row?.data.bytes ?? 0);
}

/**
 * Refuses bytes that the quota has no room for. What it gives belongs in the transaction that counts
 * them, which then fails if any other has taken room meanwhile.
 */
export async function claimRoom(ports: Metered, workspace: string, bytes: number): Promise<Put[]> {
  const { table } = ports;
  const quota = await quotaOf(ports, workspace);
  if (quota === null) return [];
  const put = rowKeys.roomTaken(workspace);
  const last = await table.get(put);
  const used = await quotaUsed(table, workspace);
  if (used + ROOM_TO_SPARE <= quota) return [];
  if (used + bytes <= quota) return [{ put, data: {}, expect: last?.revision ?? 'absent' }];
  // A link's visitor may read this, so it does not say how much is used.
  throw new PublicError(
    'QUOTA_EXCEEDED',
    `This workspace's quota of ${inUnits(quota)} has no room for ${bytes > 1 ? inUnits(bytes) : 'any'} more. ` +
      `Delete some images and empty the trash, or ask the operator for a larger quota.`,
  );
}

/** For what is kept a day and never counted, which could otherwise fill the disk all the same. */
function dailyShare(series: string, what: string) {
  return async (ports: Metered, workspace: string, bytes: number): Promise<void> => {
    const quota = await quotaOf(ports, workspace);
    if (quota === null) return;
    const now = Date.now();
    const add = rowKeys.day(workspace, series, dayOf(now));
    const max = DAILY_SHARE * quota;
    const spent = { add, amounts: { bytes }, expiresAt: daysFromNow(2) };
    if (await ports.table.addBelow(spent, { of: 'bytes', max })) return;
    const hours = Math.ceil((DAY_MS - (now % DAY_MS)) / 3_600_000);
    const message = `This workspace may ${what} ${inUnits(max)} a day. Try again in ${hours} h.`;
    throw new PublicError('QUOTA_EXCEEDED', message);
  };
}

export const spendOnDownload = dailyShare('packed', 'pack ZIPs of');
/** An image's versions count against the quota only once the last has arrived. */
export const spendOnImport = dailyShare('imported', 'import');
