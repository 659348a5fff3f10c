import { refusal, WaitTimeoutError } from './error';
import { pause } from './pause';
import type { RequestOptions } from './retry';
import type { ErrorCode } from './types';

const FIRST_POLL_MS = 150;
const SLOWEST_POLL_MS = 2000;

export interface WaitOptions extends RequestOptions {
  /** Five minutes for an image, and no end for a job, unless set. */
  timeoutMs?: number;
}

/** Asks again, ever less often, until the answer is the one awaited. */
export async function poll<State>(
  ask: () => Promise<State>,
  reached: (state: State) => boolean,
  { timeoutMs = 300_000, signal }: WaitOptions = {},
  subject = 'image',
): Promise<State> {
  const deadline = Date.now() + timeoutMs;
  for (let delay = FIRST_POLL_MS; ; delay = Math.min(delay * 1.5, SLOWEST_POLL_MS)) {
    const state = await ask();
    if (reached(state)) return state;
    const remaining = deadline - Date.now();
    if (remaining <= 0) {
      throw new WaitTimeoutError(`The ${subject} is still being processed`, {
        code: 'WAIT_TIMEOUT',
      });
    }
    await pause(Math.min(delay, remaining), signal);
  }
}

/** Throws the reason why an upload's bytes were refused, if they were. */
export function unlessRefused<
  Upload extends { failure: { code: ErrorCode; message: string } | null },
>(upload: Upload): Upload {
  if (!upload.failure) return upload;
  throw refusal(upload.failure.message, { code: upload.failure.code });
}
