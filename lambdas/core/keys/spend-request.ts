import type { ApiKey } from '#contract/api-key';
import type { KeyHolder } from '../access/caller';
import type { Table } from '../ports/table';
import { readRows } from '../storage/read-rows';
import { partitions, rowKeys } from '../storage/row-keys';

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

/** Read from the counts that the limit itself keeps, so they are exact and never late. */
export async function requestsSpent(
  table: Table,
  { workspace, id }: { workspace: string; id: string },
): Promise<NonNullable<ApiKey['usage_stats']>> {
  const now = new Date().toISOString();
  const pk = partitions.keyHours(workspace, id);
  const hours = await readRows<{ requests: number }>(table, { pk, after: now.slice(0, 10) });
  return {
    requests_today: hours.reduce((sum, { data }) => sum + data.requests, 0),
    requests_hour: hours.find(({ sk }) => sk.startsWith(now.slice(0, 13)))?.data.requests ?? 0,
  };
}
