import { maxBytesFor } from '#contract/file-types';
import { InvalidFileError } from './error';

/** A path (in Node), bytes, a Blob or File, or a web or Node stream of bytes. */
export type FileSource =
  string | Uint8Array | ArrayBuffer | Blob | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array>;

/** @internal */
export function requireWithin(limit: number, size: number): void {
  if (size <= limit) return;
  const message = `File is larger than ${limit} bytes (${limit / 2 ** 20} MB).`;
  throw new InvalidFileError(message, { code: 'FILE_TOO_LARGE' });
}

/** @internal Gives a File if the source has a name. */
export async function openFile(
  source: FileSource,
  limit: number,
  signal?: AbortSignal,
): Promise<Blob> {
  // A page mostly has Files, so it loads the rest only if it needs it.
  if (!(source instanceof Blob))
    return (await import('./read-file')).readFile(source, limit, signal);
  requireWithin(limit, source.size);
  return source;
}

/** @internal Within the limit that its name suggests. */
export function openImage(
  source: FileSource,
  filename?: string,
  signal?: AbortSignal,
): Promise<Blob> {
  const { name, path } = Object(source) as { name?: unknown; path?: unknown };
  const known = [filename, source, name, path].find((one) => typeof one === 'string');
  return openFile(source, maxBytesFor(known ?? ''), signal);
}
