import { setTimeout as sleep } from 'node:timers/promises';

/** Repeats a check until it passes. The patience only bounds a failing test. */
export async function eventually<Result>(
  check: () => Result | Promise<Result>,
  patienceMs = 120_000,
) {
  const giveUpAt = Date.now() + patienceMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > giveUpAt) throw error;
      await sleep(40);
    }
  }
}
