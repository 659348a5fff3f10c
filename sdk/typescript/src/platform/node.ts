import { createHash } from 'node:crypto';
import { createReadStream, openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';

export const environment: Partial<Record<string, string>> = process.env;

interface OpenPath {
  size: number;
  read: () => AsyncIterable<unknown>;
  /** Its bytes stay on disk until they are read, which fails if the file has changed. */
  asBlob: () => Promise<Blob>;
}

/** The size is 0 for a pipe, whose length is not known until it ends. */
export async function openPath(path: string): Promise<OpenPath> {
  const stats = await stat(path);
  if (stats.isDirectory()) throw new TypeError(`"${path}" is a folder, not a file`);
  return {
    size: stats.size,
    read: () => createReadStream(path, { highWaterMark: 1024 * 1024 }),
    asBlob: () => openAsBlob(path),
  };
}

export function startSha256(): Promise<{
  update(bytes: Uint8Array): unknown;
  digest(): Uint8Array;
}> {
  return Promise.resolve(createHash('sha256'));
}
