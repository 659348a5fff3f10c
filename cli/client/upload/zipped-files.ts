import { createHash, randomUUID } from 'node:crypto';
import { mkdtempSync, openAsBlob, rmSync } from 'node:fs';
import { open, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ZippedFile } from '#sdk/unzip';
import { ItemError } from '../batch-failure';

/** Node 20's `openAsBlob` cannot reach past 4 GB. */
async function readRange(file: string, start: number, end: number): Promise<Uint8Array> {
  const handle = await open(file);
  try {
    const bytes = new Uint8Array(end - start);
    const { bytesRead } = await handle.read(bytes, 0, bytes.length, start);
    return bytes.subarray(0, bytesRead);
  } finally {
    await handle.close();
  }
}

export async function filesInZip(file: string): Promise<ZippedFile[]> {
  const { listZip, ZipError } = await import('#sdk/unzip');
  function explained(error: unknown): never {
    throw error instanceof ZipError ? new ItemError(error.code, error.message) : error;
  }
  // So that a ZIP which may not be read is not taken for a damaged one.
  await readRange(file, 0, 0);
  const { size } = await stat(file);
  const read = (start: number, end: number) => readRange(file, start, end);
  const files = await listZip({ size, read }).catch(explained);
  return files.map((one) => ({ ...one, unpack: (take) => one.unpack(take).catch(explained) }));
}

export async function unpackToMemory(zipped: ZippedFile): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  await zipped.unpack((chunk) => chunks.push(chunk));
  return Buffer.concat(chunks);
}

let scratch: string | undefined;

/** It goes with the command, however that ends. */
function scratchFolder(): string {
  if (scratch) return scratch;
  const folder = mkdtempSync(join(tmpdir(), 'stillroom-'));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  process.once('exit', remove);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      remove();
      process.kill(process.pid, signal);
    });
  }
  return (scratch = folder);
}

/** A file's hash goes ahead of its bytes, so a large one waits on disk until it is released. */
export async function unpackToDisk(
  zipped: ZippedFile,
): Promise<{ content: Blob; sha256: string; release: () => Promise<void> }> {
  const path = join(scratchFolder(), randomUUID());
  const release = () => rm(path, { force: true });
  const hash = createHash('sha256');
  const handle = await open(path, 'ax');
  try {
    await zipped
      .unpack((chunk) => {
        hash.update(chunk);
        return handle.appendFile(chunk);
      })
      .finally(() => handle.close());
    return { content: await openAsBlob(path), sha256: hash.digest('hex'), release };
  } catch (error) {
    await release();
    throw error;
  }
}
