import { setTimeout as sleep } from 'node:timers/promises';
import { ConditionFailedError } from '../ports/table';
import { PublicError } from '../public-error';

const MAX_ROUNDS = 20;

/** Repeats a read followed by a conditional write for as long as another writer gets in between. */
export async function retryConflicts<Result>(round: () => Promise<Result>): Promise<Result> {
  for (let lost = 0; lost < MAX_ROUNDS; lost++) {
    try {
      return await round();
    } catch (error) {
      if (!(error instanceof ConditionFailedError)) throw error;
      await sleep(Math.random() * Math.min(2 ** lost, 200));
    }
  }
  throw new PublicError('CONFLICT', 'Too many requests are changing this at once. Try again.');
}
