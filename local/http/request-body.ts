import type { IncomingMessage } from 'node:http';

/**
 * The whole body, or undefined as soon as it is known to be over the limit. The rest is then read
 * and dropped, because most clients cannot see an answer on a connection that broke mid-send.
 */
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
