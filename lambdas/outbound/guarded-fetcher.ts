import { STATUS_CODES, type IncomingMessage } from 'node:http';
import { pipeline, type Readable, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { FETCH_PACE, MAX_FETCH_REDIRECTS } from '#contract/limits';
import { retryAfterMs } from '#contract/retry-after';
import {
  BusyError,
  HostFailedError,
  TooSlowError,
  type Fetched,
  type Fetcher,
} from '#core/base/ports/fetcher';
import { UnreachableError } from '#core/base/ports/outbound';
import type { DestinationRule } from './destinations';
import { Guard, type Resolver } from './guard';

const HEADERS = {
  'user-agent': 'Stillroom (image import)',
  // A CDN that is offered WebP or AVIF sends those in the original's place.
  accept: '*/*',
  'accept-encoding': 'identity',
};

const REDIRECTS = [301, 302, 303, 307, 308];
const BUSY = [429, 503];

/** Some hosts compress whatever they are asked. */
const DECODERS = new Map<string, () => Transform>([
  ['gzip', createUnzip],
  ['x-gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

/** Only by its code: a message could repeat the URL. */
function broken(error: unknown): UnreachableError {
  const { code = 'no cause is known' } = error as NodeJS.ErrnoException;
  return new HostFailedError(`The download failed (${code}).`);
}

function refusalIn({ statusCode = 0, headers }: IncomingMessage, { host }: URL): UnreachableError {
  const status = `${statusCode} ${STATUS_CODES[statusCode] ?? ''}`.trim();
  const message = `${host} answered ${status}.`;
  const wait = retryAfterMs(headers['retry-after']);
  if (BUSY.includes(statusCode)) return new BusyError(message, wait);
  return statusCode >= 500 ? new HostFailedError(message, wait) : new UnreachableError(message);
}

/** A user name and password go no further than the origin that they were given for. */
function redirected(from: URL, location: string): URL {
  const next = URL.canParse(location, from.href) ? new URL(location, from) : undefined;
  if (!next || !['http:', 'https:'].includes(next.protocol))
    throw new UnreachableError('It redirects to something that is not an http or https URL.');
  const { username, password } = next.origin === from.origin ? from : next;
  return Object.assign(next, { username, password });
}

function decoded(response: IncomingMessage): Readable {
  const decoder = DECODERS.get(response.headers['content-encoding']?.toLowerCase() ?? '');
  // Whoever reads the decoder hears of any failure.
  return decoder ? pipeline(response, decoder(), () => undefined) : response;
}

export class GuardedFetcher extends Guard implements Fetcher {
  constructor(
    allows: DestinationRule,
    resolve?: Resolver,
    private readonly pace = FETCH_PACE,
  ) {
    super(allows, resolve);
  }

  async fetch<Result>(
    url: string,
    signal: AbortSignal,
    take: (file: Fetched) => Promise<Result>,
  ): Promise<Result> {
    const { graceSeconds, bytesPerSecond, mostSeconds } = this.pace;
    const connection = new AbortController();
    const end = (): void => connection.abort();
    const start = performance.now();
    let received = 0;
    let late: TooSlowError | undefined;

    // Bytes earn time, so that a large file has minutes and a drip has not.
    function keepTime(): void {
      const allowed = Math.min(graceSeconds + received / bytesPerSecond, mostSeconds);
      const left = allowed * 1000 - (performance.now() - start);
      if (left > 0) return void (timer = setTimeout(keepTime, left));
      const what = received === 0 ? 'nothing' : `only ${received.toLocaleString('en')} bytes`;
      late = new TooSlowError(`It timed out: ${what} came in ${Math.round(allowed)} seconds.`);
      end();
    }
    let timer = setTimeout(keepTime, graceSeconds * 1000);

    async function* counted(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
      try {
        for await (const chunk of body) {
          received += chunk.length;
          yield chunk;
        }
        // An answer that declares no length seems whole wherever it is cut.
        connection.signal.throwIfAborted();
      } catch (error) {
        throw broken(error);
      }
    }

    signal.throwIfAborted();
    signal.addEventListener('abort', end);
    try {
      const response = await this.#follow(new URL(url), connection.signal);
      const { 'content-type': contentType, 'content-length': length } = response.headers;
      const body = counted(decoded(response));
      return await take({ contentType, length: length ? Number(length) : undefined, body });
    } catch (error) {
      throw late ?? error;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      end();
    }
  }

  async #follow(target: URL, signal: AbortSignal, redirects = 0): Promise<IncomingMessage> {
    const response = await this.#get(target, signal);
    const { statusCode = 0, headers } = response;
    if (statusCode === 200) return response;
    response.destroy();
    if (!REDIRECTS.includes(statusCode) || !headers.location) throw refusalIn(response, target);
    if (redirects === MAX_FETCH_REDIRECTS)
      throw new UnreachableError(`It redirects more than ${MAX_FETCH_REDIRECTS} times.`);
    return this.#follow(redirected(target, headers.location), signal, redirects + 1);
  }

  async #get(target: URL, signal: AbortSignal): Promise<IncomingMessage> {
    const send = await this.admit(target);
    return new Promise<IncomingMessage>((resolve, reject) => {
      send({ headers: HEADERS, signal })
        .on('error', reject)
        .on('response', resolve)
        // An answer that switches protocols comes as neither of those.
        .on('close', () => reject(new Error('The connection closed without an answer.')))
        .end();
    }).catch((error: unknown) => {
      throw broken(error);
    });
  }
}
