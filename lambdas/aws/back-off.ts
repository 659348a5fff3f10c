import { setTimeout as sleep } from 'node:timers/promises';

/** Their pauses come to 9 s at the very most, which a request can still afford. */
const ATTEMPTS = 14;
const FIRST_PAUSE_MS = 25;
const LONGEST_PAUSE_MS = 1000;

/** Random, so that rivals spread out. */
function pauseAfter(attempt: number): Promise<void> {
  return sleep(Math.random() * Math.min(FIRST_PAUSE_MS * 2 ** (attempt - 1), LONGEST_PAUSE_MS));
}

export async function retryWhile<Result>(
  isPassing: (error: unknown) => boolean,
  call: () => Promise<Result>,
): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await call();
    } catch (error) {
      if (attempt === ATTEMPTS || !isPassing(error)) throw error;
      await pauseAfter(attempt);
    }
  }
}

/** A batch call can succeed in part. `send` gives what was left over, and is given it again. */
export async function sendUntilTaken<Item>(
  batch: Item[],
  send: (items: Item[]) => Promise<Item[]>,
): Promise<void> {
  let left = await send(batch);
  for (let attempt = 1; left.length > 0; attempt++) {
    if (attempt === ATTEMPTS) throw new Error(`${left.length} of ${batch.length} were never taken`);
    await pauseAfter(attempt);
    left = await send(left);
  }
}
