import type { ErrorBody, ErrorCode } from './types';

/** Failures that the client finds for itself, with no error body from the API. */
export type ClientErrorCode =
  | 'CANCELLED'
  | 'INVALID_RESPONSE'
  | 'INVALID_SIGNATURE'
  | 'NETWORK_ERROR'
  | 'NO_TOKEN'
  | 'REQUEST_TIMEOUT'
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

/** A parameter is wrong: see `details`. */
export class InvalidRequestError extends StillroomError {}
/** The key is missing, wrong, expired or revoked, or a link needs its password. */
export class AuthenticationError extends StillroomError {}
/** The key or the link does not allow this. */
export class PermissionDeniedError extends StillroomError {}
/** There is no such record within the key's reach. */
export class NotFoundError extends StillroomError {}
/** The record's present state rules this out. */
export class ConflictError extends StillroomError {}
/** The library already has these bytes: see `existing`. */
export class DuplicateImageError extends ConflictError {}
/** Someone has edited the image since that `revision`. */
export class StaleEditError extends ConflictError {}
/** A share link has expired or was revoked. */
export class LinkEndedError extends StillroomError {}
/** The file is too large, of a type that is not taken, or damaged. */
export class InvalidFileError extends StillroomError {}
/** See `retryAfterMs`. */
export class RateLimitError extends StillroomError {}
/** A write that fails like this may still have taken effect. */
export class ServerError extends StillroomError {}
/** No answer came, or none in time. A write may still have taken effect. */
export class NetworkError extends StillroomError {}
/** Storage refused the bytes of an upload. */
export class StorageError extends StillroomError {}
/** The work was still going on when a wait ended. */
export class WaitTimeoutError extends StillroomError {}

/** By code, or else by status. */
const KINDS: Partial<Record<string, typeof StillroomError>> = {
  DUPLICATE_IMAGE: DuplicateImageError,
  STALE_EDIT: StaleEditError,
  CHECKSUM_MISMATCH: InvalidRequestError,
  400: InvalidRequestError,
  401: AuthenticationError,
  403: PermissionDeniedError,
  404: NotFoundError,
  409: ConflictError,
  410: LinkEndedError,
  413: InvalidFileError,
  415: InvalidFileError,
  422: InvalidFileError,
  429: RateLimitError,
};

/** @internal Without a status, it is the refusal of an upload's bytes. */
export function refusal(message: string, facts: Facts): StillroomError {
  const { code, status = 422 } = facts;
  const Kind = KINDS[code] ?? KINDS[status] ?? (status < 500 ? StillroomError : ServerError);
  return new Kind(message, facts);
}

/** @internal */
export function cancellation(signal: AbortSignal, message = 'Request cancelled'): StillroomError {
  return new StillroomError(message, { code: 'CANCELLED', cause: signal.reason });
}
