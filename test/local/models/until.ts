import { setTimeout as sleep } from 'node:timers/promises';

/** Polls for as long as the test's own time limit allows. */
export async function until(condition: () => boolean): Promise<void> {
  while (!condition()) await sleep(20, undefined, { ref: false });
}
