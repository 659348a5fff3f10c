import { NetworkError } from './error';

/** A timer that is set for longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Gives `send` a signal that aborts with the caller's, or when the time is up. */
export async function withTimeout<Result>(
  send: (signal: AbortSignal) => Promise<Result>,
  ms: number,
  signal?: AbortSignal,
): Promise<Result> {
  // AbortSignal.any is missing before Safari 17.4.
  const attempt = new AbortController();
  const abort = () => attempt.abort(signal?.reason);
  const timer = setTimeout(abort, Math.min(ms, LONGEST_TIMER_MS));
  if (signal?.aborted) abort();
  signal?.addEventListener('abort', abort);
  try {
    return await send(attempt.signal);
  } catch (error) {
    if (!attempt.signal.aborted || signal?.aborted) throw error;
    throw new NetworkError(`No answer within ${ms} ms`, { code: 'REQUEST_TIMEOUT' });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}
