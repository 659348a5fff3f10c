import { setImmediate as yieldTurn } from 'node:timers/promises';
import { log } from '#core/base/log';
import type { Ports } from '#core/base/ports';
import changeFeed from '#lambdas/workers/change-feed';
import { lambdaContext } from '../lambda/context';
import { streamEvent } from '../lambda/stream-event';
import type { ChangeLog } from './change-log';

const BATCH_SIZE = 100;
/** For batches that failed, and changes from another process. */
const POLL_MS = 1000;

/** Does for the change log what Lambda's event source mapping does for DynamoDB's stream. */
export function readStream(changes: ChangeLog, ports: Ports): { close(): Promise<void> } {
  const handler = changeFeed.create(ports);
  let reading: Promise<void> | undefined;
  let stopped = false;

  async function drain(): Promise<void> {
    for (;;) {
      await yieldTurn();
      const batch = stopped ? [] : changes.oldest(BATCH_SIZE);
      const last = batch.at(-1);
      if (!last) return;
      const result = await handler(streamEvent(batch), lambdaContext('change-feed'));
      const [failed] = result.batchItemFailures;
      changes.discardBefore(failed ? Number(failed.itemIdentifier) : last.sequence + 1);
      if (failed) return;
    }
  }

  function wake(): void {
    reading ??= drain()
      .catch((error: unknown) => log.error('The change log could not be read', { error }))
      .finally(() => (reading = undefined));
  }

  changes.on('appended', wake);
  const timer = setInterval(wake, POLL_MS);
  wake();

  return {
    async close() {
      stopped = true;
      clearInterval(timer);
      await reading;
    },
  };
}
