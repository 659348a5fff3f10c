import type { IncomingMessage } from 'node:http';
import { MAX_DROPPED_BYTES } from '#contract/limits';

const LOOK_MS = 20;

/** The whole body, or undefined as soon as it is known to be over the limit. */
export function readBody(request: IncomingMessage, limit: number): Promise<Buffer | undefined> {
  if (Number(request.headers['content-length']) > limit) return Promise.resolve(undefined);
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request
      .on('data', (chunk: Buffer) => {
        size += chunk.length;
        if (size <= limit) return void chunks.push(chunk);
        chunks.length = 0;
        resolve(undefined);
      })
      .on('end', () => resolve(Buffer.concat(chunks.splice(0))))
      .on('error', reject);
  });
}

/**
 * After an early answer Node reads and drops the rest of the request, which is as well: many clients
 * look for an answer only once they have sent everything. But it would do so without end, and
 * without any event that could be counted.
 */
export function limitTheRest(request: IncomingMessage): void {
  if (request.complete) return;
  const { socket } = request;
  const last = socket.bytesRead + MAX_DROPPED_BYTES;
  const watch = setInterval(() => {
    if (request.complete || socket.destroyed) clearInterval(watch);
    else if (socket.bytesRead > last) socket.destroy();
  }, LOOK_MS).unref();
}
