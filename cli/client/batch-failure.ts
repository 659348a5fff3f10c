import { StillroomError } from '#sdk/error';
import type { Stillroom } from '#sdk/stillroom';
import { CommandError } from '../command-error';
import { explain, hasCode, isSystemError, systemCause } from '../explain';

/** What is wrong with one item of a batch, and need not be with the next. */
export class ItemError extends CommandError {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export interface Failure {
  status: 'failed';
  code: string;
  reason: string;
}

export function failure(code: string, reason: string): Failure {
  return { status: 'failed', code, reason };
}

export function systemFailure(error: unknown): Failure {
  if (!isSystemError(error) || error.code === 'ENOSPC') throw error;
  return failure(error.code ?? 'EIO', systemCause(error));
}

/** The outcome of an item that met this error. One that every other item would meet is thrown. */
export async function failureOf(client: Stillroom, error: unknown): Promise<Failure> {
  if (error instanceof ItemError) return failure(error.code, error.message);
  if (!(error instanceof StillroomError)) return systemFailure(error);
  if (hasCode(error, 'UNAUTHORIZED', 'FORBIDDEN', 'RATE_LIMITED', 'STORAGE_FULL')) throw error;
  if (hasCode(error, 'NETWORK_ERROR', 'REQUEST_TIMEOUT', 'INVALID_RESPONSE')) {
    const serverIsGone = await client.health({ maxRetries: 0 }).then(
      () => false,
      () => true,
    );
    if (serverIsGone) throw error;
    return failure(error.code, error.message);
  }
  return failure(error.code, explain(error) ?? error.message);
}
