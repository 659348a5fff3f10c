import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { maxBytesFor } from '#contract/file-types';
import { FETCH_PACE } from '#contract/limits';
import { isSystemError } from '../../../explain';
import { ItemError } from '../../batch-failure';
import { warn } from '../../terminal/output';
import { msToWait, USER_AGENT, type CloudinaryApi } from './cloudinary-api';
import { isRestricted, type Resource } from './resource';

const TRIES = 3;
const DENIED = [401, 403];
const PASSING = [0, 420, 429, 500, 502, 503, 504];
const UNSAID_WAIT_MS = 5000;
/** On a home line a large file is slow, so only silence ends it. */
const SILENCE_MS = FETCH_PACE.graceSeconds * 1000;

interface Download {
  /** 0 if no whole answer came. */
  status: number;
  file: string;
  size: number;
  waitMs?: number;
}

/** It carries no credentials but those in the URL. */
async function attempt(url: string, file: string, asset: Resource): Promise<Download> {
  const connection = new AbortController();
  const silence = setTimeout(() => connection.abort(), SILENCE_MS);
  let size = 0;
  async function* counted(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of body) {
      silence.refresh();
      size += chunk.length;
      checkSize(asset, size);
      yield chunk;
    }
  }
  try {
    const { status, headers, body } = await fetch(url, {
      headers: USER_AGENT,
      signal: connection.signal,
    });
    if (status !== 200 || !body) return { status, file, size, waitMs: msToWait(headers) };
    await pipeline(counted(body as AsyncIterable<Uint8Array>), createWriteStream(file));
    return { status, file, size };
  } catch (error) {
    if (error instanceof ItemError || isSystemError(error)) throw error;
    return { status: 0, file, size };
  } finally {
    clearTimeout(silence);
    connection.abort();
  }
}

/** The URL is made for each try, since a signed one lasts an hour. */
async function download(url: () => string, file: string, asset: Resource): Promise<Download> {
  for (let tries = 1; ; tries++) {
    const outcome = await attempt(url(), file, asset);
    if (!PASSING.includes(outcome.status) || tries === TRIES) return outcome;
    const { waitMs = 500 * 2 ** tries } = outcome;
    const until = new Date(Date.now() + waitMs).toLocaleTimeString('en-GB');
    if (waitMs > UNSAID_WAIT_MS)
      warn(
        `Cloudinary is busy. ${asset.public_id} waits until ${until}. You may stop, and run this again.`,
      );
    await sleep(waitMs);
  }
}

export function checkSize(asset: Resource, size: number): void {
  const most = maxBytesFor(`.${asset.format ?? ''}`);
  if (size > most)
    throw new ItemError('FILE_TOO_LARGE', `The file is larger than ${most / 2 ** 20} MB.`);
}

export interface Original {
  file: string;
  /** Not everyone could fetch it from Cloudinary. */
  restricted: boolean;
  /** Only a copy of another size could be had. */
  altered: boolean;
}

/** An account may deny an image's own URL, fail at it, or optimise what it delivers there. The API then has the original. */
export async function fetchOriginal(
  cloudinary: CloudinaryApi,
  asset: Resource,
  folder: string,
): Promise<Original> {
  const ways = [() => asset.secure_url, () => cloudinary.downloadUrl(asset)];
  let restricted = isRestricted(asset);
  const downloads: Download[] = [];
  for (const [at, url] of (restricted ? ways.toReversed() : ways).entries()) {
    const got = await download(url, join(folder, String(at)), asset);
    if (got.status === 200 && got.size === (asset.bytes ?? got.size))
      return { file: got.file, restricted, altered: false };
    downloads.push(got);
    restricted ||= DENIED.includes(got.status);
  }
  const copy = downloads.find(({ status }) => status === 200);
  if (copy) return { file: copy.file, restricted, altered: true };
  const status = downloads[0]?.status;
  const cause = status
    ? `Cloudinary answered ${status}.`
    : 'The download broke off, or no answer came.';
  throw new ItemError('DOWNLOAD_FAILED', cause);
}
