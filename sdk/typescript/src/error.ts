import type { ErrorBody } from '#contract/error-body';
import type { ErrorCode } from '#contract/error-codes';

/** Failures that the client finds for itself, with no error body from the API. */
export type ClientErrorCode =
  | 'CANCELLED'
  | 'INVALID_RESPONSE'
  | 'NETWORK_ERROR'
  | 'NO_TOKEN'
  | 'STORAGE_ERROR'
  | 'WAIT_TIMEOUT';

interface Facts extends Pick<ErrorBody, 'details' | 'existing'> {
  code: ErrorCode | ClientErrorCode;
  status?: number;
  requestId?: string;
  retryAfterMs?: number;
  cause?: unknown;
}

/** The message is fit to show to a person; programs should branch on `code`. */
export class StillroomError extends Error {
  override readonly name = 'StillroomError';
  readonly code: Facts['code'];
  /** Absent when no answer came. */
  readonly status?: number;
  readonly requestId?: string;
  /** The fields that failed validation. */
  readonly details?: Facts['details'];
  /** With DUPLICATE_IMAGE, the asset that already has these bytes. */
  readonly existing?: Facts['existing'];
  readonly retryAfterMs?: number;

  constructor(message: string, facts: Facts) {
    super(message, facts.cause === undefined ? undefined : { cause: facts.cause });
    this.code = facts.code;
    this.status = facts.status;
    this.requestId = facts.requestId;
    this.details = facts.details;
    this.existing = facts.existing;
    this.retryAfterMs = facts.retryAfterMs;
  }
}

export function cancellation(signal: AbortSignal, message = 'Request cancelled'): StillroomError {
  return new StillroomError(message, { code: 'CANCELLED', cause: signal.reason });
}
