import { MAX_ATTEMPTS } from '#contract/queues';
import { daysFromNow } from '#core/base/days';
import type { Table } from '#core/base/ports/table';
import { rowKeys, type AssetRef } from '#core/base/storage/row-keys';

const MOST_DEATHS = 3;

/**
 * A file can end the process that reads it, and then nothing is left to record why. An outage
 * fails attempts too, but lets each of them end. So the last few leave a mark until they do.
 */
export async function countingDeaths(
  table: Table,
  ref: AssetRef & { version?: string },
  attempt: number,
  work: (isFatal: boolean) => Promise<void>,
): Promise<void> {
  if (attempt < MAX_ATTEMPTS - MOST_DEATHS) return work(false);
  const key = rowKeys.ingestDeaths(ref);
  const { deaths = 0 } = (await table.get<{ deaths: number }>(key))?.data ?? {};
  await table.write([{ put: key, data: { deaths: deaths + 1 }, expiresAt: daysFromNow(7) }]);
  try {
    await work(deaths >= MOST_DEATHS);
  } finally {
    await table.write([{ delete: key }]);
  }
}
