import { log } from '#core/base/log';
import { SORT_PREFIXES } from '#core/base/storage/row-keys';
import type { DataFolder } from '../data-folder';

const SWEEP_MS = 60_000;

/** Does for the table what DynamoDB's time to live does. */
export function sweepExpiredRows({ table, queues }: DataFolder): { close(): void } {
  function sweep(): void {
    try {
      // After a long stop, a replacement's accepted bytes may still be waiting for their row.
      const except = queues.isBusy('ingest') ? SORT_PREFIXES.version : undefined;
      table.removeExpired(new Date(), except);
    } catch (error) {
      log.error('Expired rows could not be removed', { error });
    }
  }
  sweep();
  const timer = setInterval(sweep, SWEEP_MS);
  return { close: () => clearInterval(timer) };
}
