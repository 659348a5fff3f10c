import { createHash, randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, readFile, rm } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { hashOf, type FileBytes } from '#core/base/file-bytes';
import { splitParts, type FormEvent, type Parts } from '#lambdas/http/read-form';
import { BATCH_BYTES, writeStream } from '../blobs/write-stream';
import { namingFullDisk } from '../full-disk';
import type { BodyLimit } from './api-gateway';

async function spool(stream: Readable, path: string): Promise<FileBytes> {
  const chunks = stream[Symbol.asyncIterator]() as AsyncIterableIterator<Buffer>;
  const start: Buffer[] = [];
  let length = 0;
  // A small file never touches the disk.
  while (length < BATCH_BYTES) {
    const next = await chunks.next();
    if (next.done) return Buffer.concat(start);
    start.push(next.value);
    length += next.value.length;
  }

  const hash = createHash('sha256');
  async function* hashed(): AsyncGenerator<Buffer> {
    for (const chunk of start.splice(0)) {
      hash.update(chunk);
      yield chunk;
    }
    for await (const chunk of chunks) {
      hash.update(chunk);
      length += chunk.length;
      yield chunk;
    }
  }
  const file = await open(path, 'wx');
  await writeStream(file, hashed()).finally(() => file.close());
  return {
    length,
    sha256: hash.digest('hex'),
    read: () => readFile(path),
    stream: () => createReadStream(path),
  };
}

/** Stands in for the body, where a repeated request has to be told from another. */
async function summaryOf({ fields, file }: Parts): Promise<string> {
  return JSON.stringify([[...fields], file?.filename, file && (await hashOf(file.bytes))]);
}

/**
 * Takes in a multipart form, with its file in the scratch folder for as long as `use` runs. `use`
 * begins once the form has arrived or failed, so that a slow sender uses up none of its time.
 */
export async function withSpooledForm<Result>(
  request: IncomingMessage,
  { scratch, limit }: { scratch: string; limit: BodyLimit },
  use: (form: Pick<FormEvent, 'parts' | 'body'>) => Promise<Result>,
): Promise<Result> {
  if (Number(request.headers['content-length']) > limit.bytes) throw limit.refusal();
  async function* body(): AsyncGenerator<Buffer> {
    let size = 0;
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      size += (chunk as Buffer).length;
      if (size > limit.bytes) throw limit.refusal();
      yield chunk;
    }
  }

  const path = join(scratch, randomUUID());
  let spooled: FileBytes | undefined;
  const parts = splitParts(request.headers['content-type'], body(), async (stream) => {
    spooled = await spool(stream, path).catch((error: unknown) => {
      throw namingFullDisk(error);
    });
    return spooled;
  });
  try {
    const summary = await parts.then(summaryOf, () => null);
    request.resume();
    return await use({ parts, body: summary });
  } finally {
    if (!(spooled instanceof Uint8Array)) await rm(path, { force: true });
  }
}
