import pLimit, { type LimitFunction } from 'p-limit';
import { MAX_FETCHES_PER_HOST, MAX_RETRY_AFTER_MINUTES } from '#contract/limits';
import { BusyError, HostFailedError, TooSlowError } from '#core/base/ports/fetcher';
import { UnreachableError } from '#core/base/ports/outbound';
import type { HostStanding, UrlJob } from './url-job';

const FETCHES_AT_ONCE = 8;
/** Of one file. One that fails may just be broken, and its pauses hold up the host's other files. */
const MAX_TRIES = { busy: 5, failed: 3 };
/** Past this many, each further file would only cost the same wait. */
const MAX_STRIKES = 20;
/** They are kept in the job's row. */
const HOSTS_REMEMBERED = 200;

const RUN_AGAIN = 'Run the import again later.';

/** Says when a job may ask each host for a file. */
export class PoliteHosts {
  readonly #standings: Map<string, HostStanding>;
  readonly #lanes = new Map<string, LimitFunction>();
  readonly #allLanes = pLimit(FETCHES_AT_ONCE);

  constructor(known: UrlJob['hosts']) {
    this.#standings = new Map(known);
  }

  get standings(): UrlJob['hosts'] {
    return [...this.#standings].slice(-HOSTS_REMEMBERED);
  }

  /** In epoch milliseconds. */
  freeAt(url: string): number {
    return this.#standings.get(new URL(url).host)?.pausedUntil ?? 0;
  }

  inTurn(url: string, work: () => Promise<void>): Promise<void> {
    const { host } = new URL(url);
    const lanes = this.#lanes.get(host) ?? pLimit(MAX_FETCHES_PER_HOST);
    this.#lanes.set(host, lanes);
    return lanes(() => this.#allLanes(work));
  }

  /** Gives undefined if the host is busy or failing, and the file is worth another try after its pause. */
  async ask<File>(
    url: string,
    tries: number,
    fetch: () => Promise<File>,
  ): Promise<File | undefined> {
    const { host } = new URL(url);
    const { strikes = 0, closedUntil = 0 } = this.#standings.get(host) ?? {};
    const unasked = (cause: string): UnreachableError =>
      new UnreachableError(`${host} ${cause}, so it was not asked. ${RUN_AGAIN}`);
    if (Date.now() < closedUntil)
      throw unasked(`wants a pause of over ${MAX_RETRY_AFTER_MINUTES} minutes`);
    if (strikes >= MAX_STRIKES)
      throw unasked(`was too slow, too busy or failing for ${MAX_STRIKES} files in a row`);
    try {
      const file = await fetch();
      if (this.#standings.has(host)) this.#note(host, () => ({ strikes: 0 }));
      return file;
    } catch (error) {
      if (error instanceof TooSlowError) this.#strike(host);
      if (!(error instanceof BusyError)) throw error;
      this.#pause(host, tries, error);
      return undefined;
    }
  }

  /** Throws if the file is to be given up. */
  #pause(host: string, tries: number, error: BusyError): void {
    const most = error instanceof HostFailedError ? MAX_TRIES.failed : MAX_TRIES.busy;
    const isLast = tries + 1 >= most;
    const ms = Math.max(error.retryAfterMs ?? (isLast ? 0 : 1000 * 2 ** tries), 1000);
    const [until, minutes] = [Date.now() + ms, Math.ceil(ms / 60_000)];
    if (minutes > MAX_RETRY_AFTER_MINUTES) {
      this.#note(host, () => ({ closedUntil: Math.min(until, Number.MAX_SAFE_INTEGER) }));
      throw new UnreachableError(`${error.message} It asks for ${minutes} minutes. ${RUN_AGAIN}`);
    }
    this.#note(host, ({ pausedUntil = 0 }) => ({ pausedUntil: Math.max(pausedUntil, until) }));
    if (!isLast) return;
    this.#strike(host);
    throw new UnreachableError(`${error.message} It was tried ${most} times. ${RUN_AGAIN}`);
  }

  #strike(host: string): void {
    this.#note(host, ({ strikes = 0 }) => ({ strikes: strikes + 1 }));
  }

  #note(host: string, change: (standing: HostStanding) => HostStanding): void {
    const standing = this.#standings.get(host) ?? {};
    this.#standings.delete(host);
    this.#standings.set(host, { ...standing, ...change(standing) });
  }
}
