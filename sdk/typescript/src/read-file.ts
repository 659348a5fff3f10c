import { MAX_FILE_BYTES } from '#contract/limits';
import { openPath } from '#sdk/platform';
import { cancellation } from './error';
import { type FileSource, requireWithin } from './file';

interface Reader {
  next(): Promise<{ done?: boolean; value?: unknown }>;
  close(): unknown;
}

type Stream = (ReadableStream | AsyncIterable<unknown>) & { destroy?: () => void; path?: unknown };

function isStream(source: unknown): source is Stream {
  const object = Object(source) as object;
  return 'getReader' in object || Symbol.asyncIterator in object;
}

function readerOf(stream: Stream): Reader {
  // Safari's streams cannot be iterated.
  if ('getReader' in stream) {
    const reader = stream.getReader();
    return { next: () => reader.read(), close: () => reader.cancel() };
  }
  const iterator = stream[Symbol.asyncIterator]();
  // `return` queues behind a stalled read, which `destroy` ends.
  return { next: () => iterator.next(), close: () => stream.destroy?.() ?? iterator.return?.() };
}

function nextUnlessCancelled(reader: Reader, signal?: AbortSignal): ReturnType<Reader['next']> {
  if (!signal) return reader.next();
  return new Promise((resolve, reject) => {
    const cancel = () => reject(cancellation(signal));
    if (signal.aborted) cancel();
    signal.addEventListener('abort', cancel);
    reader
      .next()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', cancel));
  });
}

/** A Blob copies its bytes, so the source may reuse its buffer. */
function copyOf(view: ArrayBufferView): Blob {
  return new Blob([new Uint8Array(view.buffer as ArrayBuffer, view.byteOffset, view.byteLength)]);
}

/** The size and hash go ahead of the bytes, and a retry needs them again, so all are kept. */
async function collect(stream: Stream, limit: number, signal?: AbortSignal): Promise<Blob[]> {
  const reader = readerOf(stream);
  const parts: Blob[] = [];
  try {
    for (let size = 0; ;) {
      const { done, value } = await nextUnlessCancelled(reader, signal);
      if (done) return parts;
      if (!ArrayBuffer.isView(value)) {
        throw new TypeError(`A stream must give bytes, but this one gave ${typeof value}s`);
      }
      size += value.byteLength;
      requireWithin(limit, size);
      parts.push(copyOf(value));
    }
  } catch (error) {
    // A broken stream fails to close as well, and the first failure is the one to report.
    Promise.resolve(reader.close()).catch(() => undefined);
    throw error;
  }
}

const named = (parts: Blob[], path: string): File => new File(parts, path.replace(/^.*[\\/]/s, ''));

/** Reads no further than the limit. */
export async function readFile(
  source: Exclude<FileSource, Blob>,
  limit: number,
  signal?: AbortSignal,
): Promise<Blob> {
  if (typeof source === 'string') {
    const { size, read, asBlob } = await openPath(source);
    requireWithin(limit, size);
    if (size > MAX_FILE_BYTES) return named([await asBlob()], source);
    return named(await collect(read(), limit, signal), source);
  }
  if (isStream(source)) {
    const { path }: Stream = source;
    const parts = await collect(source, limit, signal);
    return typeof path === 'string' ? named(parts, path) : new Blob(parts);
  }
  // `instanceof` misses a buffer from another realm, such as a frame or Jest's sandbox.
  const isBuffer = Object.prototype.toString.call(source) === '[object ArrayBuffer]';
  const bytes: unknown = isBuffer ? new Uint8Array(source as ArrayBuffer) : source;
  if (!ArrayBuffer.isView(bytes)) {
    throw new TypeError('The file must be a path, bytes, a Blob or a stream');
  }
  requireWithin(limit, bytes.byteLength);
  return copyOf(bytes);
}
