import { CDN_CACHE_SECONDS } from '#contract/cdn';
import type { OpenFile } from './send';

/** A larger file is streamed, where the handler's share of the time no longer shows. */
export const MAX_CACHED_FILE_BYTES = 2 * 1024 * 1024;
const CAPACITY_BYTES = 64 * 1024 * 1024;
/** Its headers, and the objects that hold it. */
const ENTRY_BYTES = 2048;

export interface CachedImage {
  headers: OpenFile['headers'];
  body: Buffer;
}

/** Keeps answers in memory for as long as CloudFront would. When it is full, the oldest go. */
export class EdgeCache {
  readonly #entries = new Map<string, CachedImage & { expiresAt: number; bytes: number }>();
  #bytes = 0;

  get(key: string): CachedImage | undefined {
    const entry = this.#entries.get(key);
    return entry && entry.expiresAt > Date.now() ? entry : undefined;
  }

  set(key: string, image: CachedImage): void {
    const now = Date.now();
    const bytes = key.length + image.body.length + ENTRY_BYTES;
    this.#delete(key);
    this.#entries.set(key, { ...image, bytes, expiresAt: now + CDN_CACHE_SECONDS * 1000 });
    this.#bytes += bytes;
    for (const [oldest, { expiresAt }] of this.#entries) {
      if (this.#bytes <= CAPACITY_BYTES && expiresAt > now) break;
      this.#delete(oldest);
    }
  }

  #delete(key: string): void {
    this.#bytes -= this.#entries.get(key)?.bytes ?? 0;
    this.#entries.delete(key);
  }
}
