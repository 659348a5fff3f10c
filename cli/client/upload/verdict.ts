import { setTimeout as sleep } from 'node:timers/promises';
import type { Stillroom } from '#sdk/stillroom';
import { CommandError } from '../../command-error';
import { hasCode } from '../../explain';
import { type Failure, failure } from '../batch-failure';

const POLL_MS = { least: 100, most: 5000 };
const PATIENCE_MINUTES = 10;

/** What the server made of a file's bytes. */
export type Verdict = 'accepted' | 'unknown' | Failure;

async function verdictSoFar({ images }: Stillroom, id: string): Promise<Verdict> {
  try {
    const asset = await images.get(id);
    if (asset.failure) return failure(asset.failure.code, asset.failure.message);
    return asset.mime ? 'accepted' : 'unknown';
  } catch (error) {
    if (!hasCode(error, 'NOT_FOUND')) throw error;
    return failure('NOT_FOUND', 'It was deleted while it was being uploaded.');
  }
}

/** Each pause is a tenth of the wait so far, so the answer is never much later than the server's. */
export async function verdictOn(client: Stillroom, id: string): Promise<Verdict> {
  const start = performance.now();
  for (;;) {
    const verdict = await verdictSoFar(client, id);
    if (verdict !== 'unknown') return verdict;
    const waited = performance.now() - start;
    if (waited > PATIENCE_MINUTES * 60_000) {
      throw new CommandError(`The server has not checked ${id} in ${PATIENCE_MINUTES} minutes.`);
    }
    await sleep(Math.min(Math.max(waited / 10, POLL_MS.least), POLL_MS.most));
  }
}
