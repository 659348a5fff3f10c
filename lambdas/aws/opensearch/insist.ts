import { setTimeout as sleep } from 'node:timers/promises';
import { log } from '#core/base/log';
import { statusOf } from './collection-client';

/** A collection, and the time at which to stop waiting for it. */
export interface Collection {
  endpoint: string;
  giveUpAt: number;
}

const LONGEST_PAUSE_MS = 10_000;

/**
 * Repeats an attempt until it gives true, or is refused as a bad request. A new collection answers
 * 401 and 403 until its access policy holds, which takes up to five minutes, and may answer 500
 * while it starts and 404 for an index that it has just made.
 */
export async function insist(
  { giveUpAt }: Collection,
  aim: string,
  attempt: () => Promise<boolean>,
): Promise<void> {
  for (let pause = 250; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    let obstacle = 'the result is not as expected';
    try {
      if (await attempt()) return;
    } catch (cause) {
      obstacle = String(cause);
      if (statusOf(cause) === 400)
        throw new Error(`The collection refused to ${aim}: ${obstacle}`, { cause });
    }
    if (Date.now() + pause > giveUpAt) {
      throw new Error(
        `There was no more time to ${aim} (${obstacle}). ` +
          "Check the collection's network and data access policies, then deploy again.",
      );
    }
    log.info('Waiting for the collection', { aim, obstacle });
    await sleep(pause);
  }
}
