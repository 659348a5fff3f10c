import type { KeyHolder } from '../access/caller';
import type { Table } from '../ports/table';
import { rowKeys } from '../storage/row-keys';

const HOUR_SECONDS = 3600;
const KEPT_SECONDS = 48 * HOUR_SECONDS;
/** What a key without a limit reports, so that clients can always read a number. */
const NO_LIMIT = 2 ** 31 - 1;

export interface Allowance {
  granted: boolean;
  limit: number;
  remaining: number;
  /** Epoch seconds: the start of the next clock hour. */
  resetsAt: number;
}

/** Counts one request against the key's hourly limit, exactly, however many arrive at once. */
export async function spendRequest(table: Table, key: KeyHolder): Promise<Allowance> {
  const hourStart = Math.floor(Date.now() / 1000 / HOUR_SECONDS) * HOUR_SECONDS;
  const hour = new Date(hourStart * 1000).toISOString();
  const limit = key.hourlyLimit ?? NO_LIMIT;
  const counts = await table.addBelow(
    {
      add: rowKeys.keyHour(key.workspace, key.id, hour),
      amounts: { requests: 1 },
      expiresAt: hourStart + KEPT_SECONDS,
    },
    { of: 'requests', max: limit },
  );
  return {
    granted: counts !== undefined,
    limit,
    remaining: limit - (counts?.requests ?? limit),
    resetsAt: hourStart + HOUR_SECONDS,
  };
}
