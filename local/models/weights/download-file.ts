import { createHash } from 'node:crypto';
import { constants, existsSync } from 'node:fs';
import { type FileHandle, mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { PinnedFile } from './pinned-models';

export interface DownloadOptions {
  signal?: AbortSignal;
  /** Called with the number of the file's bytes that are on disk. */
  onProgress?: (bytes: number) => void;
  stallMs?: number;
}

const STALL_MS = 60_000;

/**
 * Downloads to `<path>.partial`, from where an earlier attempt stopped, and renames it once its
 * hash is right. It takes no lock, so none can go stale: the file is never truncated and every byte
 * is written at its own offset, so two downloaders only ever repeat each other.
 */
export async function downloadFile(
  url: string,
  path: string,
  file: PinnedFile,
  options: DownloadOptions = {},
): Promise<void> {
  const partialPath = `${path}.partial`;
  await mkdir(dirname(path), { recursive: true });
  const partial = await open(partialPath, constants.O_RDWR | constants.O_CREAT);
  try {
    await receiveRest(url, partial, file.bytes, options);
    if ((await sha256Of(partial)) !== file.sha256) {
      await rm(partialPath, { force: true });
      throw new Error(`${url} does not have the pinned SHA-256`);
    }
    await partial.sync();
  } finally {
    await partial.close();
  }
  if (existsSync(path)) return rm(partialPath, { force: true });
  await rename(partialPath, path).catch((error: unknown) => {
    if (!existsSync(path)) throw error;
  });
}

export async function sha256Of(file: FileHandle): Promise<string> {
  const hash = createHash('sha256');
  const buffer = Buffer.allocUnsafe(1 << 20);
  for (let position = 0; ;) {
    const { bytesRead } = await file.read(buffer, 0, buffer.length, position);
    if (bytesRead === 0) return hash.digest('hex');
    hash.update(buffer.subarray(0, bytesRead));
    position += bytesRead;
  }
}

async function receiveRest(
  url: string,
  partial: FileHandle,
  bytes: number,
  { signal, onProgress, stallMs = STALL_MS }: DownloadOptions,
): Promise<void> {
  const { size } = await partial.stat();
  if (size >= bytes) return;

  const request = new AbortController();
  const stall = setTimeout(() => request.abort(new Error(`${url} stopped answering`)), stallMs);
  try {
    const response = await fetch(url, {
      headers: { 'accept-encoding': 'identity', ...(size > 0 && { range: `bytes=${size}-` }) },
      signal: signal ? AbortSignal.any([signal, request.signal]) : request.signal,
    });
    if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);

    // A server may ignore Range and send everything.
    let position = response.status === 206 ? size : 0;
    const length = response.headers.get('content-length');
    if (length && !response.headers.has('content-encoding') && position + Number(length) !== bytes)
      throw new Error(`${url} does not have the pinned size`);

    for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
      if (position + chunk.length > bytes) throw new Error(`${url} does not have the pinned size`);
      const { bytesWritten } = await partial.write(chunk, 0, chunk.length, position);
      if (bytesWritten < chunk.length) throw new Error('The disk is full');
      position += chunk.length;
      stall.refresh();
      onProgress?.(Math.max(position, size));
    }
    if (position < bytes) throw new Error(`${url} ended early`);
  } finally {
    clearTimeout(stall);
    request.abort();
  }
}
