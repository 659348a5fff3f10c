import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';

export const environment: Partial<Record<string, string>> = process.env;

/** The size is 0 for a pipe, whose length is not known until it ends. */
export async function openPath(
  path: string,
): Promise<{ size: number; read: () => AsyncIterable<unknown> }> {
  const stats = await stat(path);
  if (stats.isDirectory()) throw new TypeError(`"${path}" is a folder, not a file`);
  return { size: stats.size, read: () => createReadStream(path, { highWaterMark: 1024 * 1024 }) };
}
