import { UnreachableError } from './outbound';

export interface Fetched {
  /** As the host declares them, which proves nothing. */
  contentType?: string;
  length?: number;
  /** Decompressed, and of any length: whoever reads it stops when it has had enough. */
  body: AsyncIterable<Uint8Array>;
}

/** Files from addresses that users name. Whatever goes wrong out there is an `UnreachableError`. */
export interface Fetcher {
  /** Throws if a request to it would be refused. Nothing is sent. */
  check(url: string): Promise<void>;
  /** Follows redirects. The connection ends when `take` does. */
  fetch<Result>(
    url: string,
    signal: AbortSignal,
    take: (file: Fetched) => Promise<Result>,
  ): Promise<Result>;
}

/** The host has asked to be left alone for a while. */
export class BusyError extends UnreachableError {
  constructor(
    message: string,
    readonly retryAfterMs?: number,
  ) {
    super(message);
  }
}

/** The host or the connection failed. That may pass, or be the fault of this one file. */
export class HostFailedError extends BusyError {}

export class TooSlowError extends UnreachableError {}
