import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { retryAfterMs } from '#contract/retry-after';
import { parseJsonText } from '#contract/scalars';
import manifest from '#package.json' with { type: 'json' };
import { CommandError } from '../../../command-error';
import { warn } from '../../terminal/output';
import type { Account } from './account';
import { OWN_TYPES, resource, type Resource } from './resource';

export const USER_AGENT = { 'user-agent': `Stillroom/${manifest.version} (migration)` };

/** The most that one call lists. The hourly limit counts calls, whatever their size. */
const PAGE_SIZE = 500;
const RATE_LIMITED = [420, 429];
const TRIES = 4;
const TIMEOUT_MS = 60_000;
/** For a refusal that does not say how long it lasts. */
const UNTOLD_WAIT_MS = 60_000;
const HOUR_MS = 3_600_000;

const page = z.object({ resources: z.array(resource), next_cursor: z.string().nullish() });
const refusal = z.object({ error: z.object({ message: z.string() }) });

/** By Cloudinary's clock, since this machine's may differ. */
export function msToWait(headers: Headers): number | undefined {
  const told = headers.get('retry-after') ?? headers.get('x-featureratelimit-reset');
  const now = Date.parse(headers.get('date') ?? '') || Date.now();
  const ms = retryAfterMs(told, now);
  return ms === undefined ? undefined : Math.min(Math.max(ms, 1000), HOUR_MS);
}

export class CloudinaryApi {
  /** When the hourly limit next allows a call, in epoch milliseconds. */
  #openAt = 0;

  constructor(private readonly account: Account) {}

  /** Every asset once: the images, then the videos and raw files. */
  async *resources(): AsyncGenerator<Resource> {
    // The reference shows every type in this list, yet gives `upload` as its default.
    const listed = new Set(['upload']);
    for await (const image of this.#list('image')) {
      listed.add(image.type);
      yield image;
    }
    for (const type of OWN_TYPES.filter((own) => !listed.has(own)))
      for await (const image of this.#list(`image/${type}`)) if (image.type === type) yield image;
    for (const kind of ['video', 'raw'])
      for await (const other of this.#list(kind)) if (other.resource_type === kind) yield other;
  }

  /** The original of any image, from the API's own host. It is the Upload API's, which has no hourly limit. */
  downloadUrl({ public_id, format, type }: Resource): string {
    const { api, key, secret, signatureAlgorithm } = this.account;
    const timestamp = String(Math.floor(Date.now() / 1000));
    // Signed in the order of their names.
    const terms = { format: format ?? '', public_id, timestamp, type };
    const signed = Object.entries(terms).map(([name, value]) => `${name}=${value}`);
    const signature = createHash(signatureAlgorithm)
      .update(signed.join('&') + secret)
      .digest('hex');
    return `${api}/image/download?${new URLSearchParams({ ...terms, signature, api_key: key }).toString()}`;
  }

  async *#list(path: string): AsyncGenerator<Resource> {
    const query = new URLSearchParams({
      max_results: String(PAGE_SIZE),
      tags: 'true',
      context: 'true',
      metadata: 'true',
    });
    for (;;) {
      const { data } = page.safeParse(await this.#call(`resources/${path}?${query.toString()}`));
      if (!data)
        throw new CommandError("The answer is not a list of Cloudinary's. Check CLOUDINARY_URL.");
      yield* data.resources;
      if (!data.next_cursor) return;
      query.set('next_cursor', data.next_cursor);
    }
  }

  async #call(path: string): Promise<unknown> {
    for (let failures = 0; ;) {
      await this.#keepToLimit();
      const { status, headers, body } = await this.#send(path);
      const isLimited = RATE_LIMITED.includes(status);
      if (isLimited || headers.get('x-featureratelimit-remaining') === '0')
        this.#openAt = Date.now() + (msToWait(headers) ?? UNTOLD_WAIT_MS);
      if (status === 200) return body;
      if (isLimited) continue;
      const mayPass = status === 0 || status >= 500;
      if (!mayPass || ++failures === TRIES) throw this.#failure(status, body);
      await sleep(500 * 2 ** failures);
    }
  }

  async #keepToLimit(): Promise<void> {
    const wait = this.#openAt - Date.now();
    if (wait <= 0) return;
    const until = new Date(this.#openAt).toLocaleTimeString('en-GB');
    warn(
      `Cloudinary's hourly limit is used up. Waiting until ${until}. You may stop, and run this again.`,
    );
    await sleep(wait);
  }

  /** The status is 0 if no answer came. */
  async #send(path: string): Promise<{ status: number; headers: Headers; body?: unknown }> {
    const { api, key, secret } = this.account;
    const authorization = `Basic ${Buffer.from(`${key}:${secret}`).toString('base64')}`;
    try {
      const response = await fetch(`${api}/${path}`, {
        headers: { ...USER_AGENT, authorization },
        redirect: 'manual',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      const { status, headers } = response;
      return { status, headers, body: parseJsonText(await response.text()) };
    } catch {
      return { status: 0, headers: new Headers() };
    }
  }

  /** Cloudinary's own message may repeat the key. */
  #failure(status: number, body: unknown): CommandError {
    const { api, key, secret } = this.account;
    if (status === 0) return new CommandError(`No answer came from ${new URL(api).origin}.`);
    const said = refusal
      .safeParse(body)
      .data?.error.message.replaceAll(secret, '…')
      .replaceAll(key, '…');
    const advice = status < 500 ? 'Check CLOUDINARY_URL.' : 'Run this again to go on.';
    return new CommandError(`Cloudinary answered ${status}${said ? ` (${said})` : ''}. ${advice}`);
  }
}
