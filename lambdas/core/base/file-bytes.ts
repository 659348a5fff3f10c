import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';

/** A file that stays on disk or in storage until the memory budget has room for it. */
export interface StoredFile {
  length: number;
  sha256: string;
  read(): Promise<Uint8Array>;
  /** The same in flat memory. */
  stream(): AsyncIterable<Uint8Array>;
  /** It will be tried again, should its decoder crash or run out of time or memory. */
  mayRetry?: boolean;
  /** An earlier attempt failed, and this file may be what ended its process. */
  isSuspect?: boolean;
}

export type FileBytes = Uint8Array | StoredFile;

/** A decoder that gives out this often does so because of the file. */
const DECODES = 3;

export function atAttempt(attempt: number): Pick<StoredFile, 'mayRetry' | 'isSuspect'> {
  return { mayRetry: attempt < DECODES, isSuspect: attempt > 1 };
}

/** About a millisecond of hashing. */
const SLICE_BYTES = 2 ** 20;

export async function readBytes(file: FileBytes): Promise<Uint8Array> {
  return file instanceof Uint8Array ? file : file.read();
}

export function streamBytes(file: FileBytes): Iterable<Uint8Array> | AsyncIterable<Uint8Array> {
  return file instanceof Uint8Array ? [file] : file.stream();
}

/** In slices, so that other requests are answered meanwhile. */
export async function hashOf(file: FileBytes): Promise<string> {
  if (!(file instanceof Uint8Array)) return file.sha256;
  const hash = createHash('sha256');
  for (let at = 0; at < file.length; at += SLICE_BYTES) {
    if (at > 0) await setImmediate();
    hash.update(file.subarray(at, at + SLICE_BYTES));
  }
  return hash.digest('hex');
}
