import { setImmediate as yieldTurn } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Using } from '#core/base/ports';
import { UnreachableError } from '#core/base/ports/outbound';
import { PublicError } from '#core/base/public-error';
import { randomToken } from '#core/base/secrets';
import { downloadFolder, uploadKey } from '#core/base/storage/blob-keys';
import { formHolds } from '#core/features/uploads/begin-upload';
import { requireMayUpload, reserveAsset } from '#core/features/uploads/reserve-asset';
import type { FetchTask } from '#core/features/url-sheets/url-task';
import type { AssetRecord, FileFacts } from '#core/library/assets/asset-record';
import type { Arrival, Entry, PageLedger } from './page-ledger';
import type { PoliteHosts } from './polite-hosts';
import { imageFrom, sourceWrite } from './sources';
import { spoolFile } from './spool-file';
import type { UrlJob } from './url-job';

export type Fetching = Using<'table' | 'staging' | 'downloads' | 'fetcher' | 'settings'>;

const TRIES_IN_CONFLICT = 2;

const BY_URL = 'Already imported from this URL. The image was left as it is.';
const BY_BYTES = 'The library already has this very file. That image was left as it is.';

/** Takes URLs as far as staging, from where they go the way of any upload. */
export class Bringer {
  /** Copies of one file go in turn, so that the later finds the earlier in staging. */
  readonly #copies = new Map<string, LimitFunction>();
  readonly #checks = new Map<string, Promise<void>>();

  constructor(
    private readonly ports: Fetching,
    private readonly job: UrlJob,
    private readonly ledger: PageLedger,
    private readonly hosts: PoliteHosts,
    private readonly signal: AbortSignal,
  ) {}

  /** What is wrong with this URL or its file goes into the report. Any other error is the turn's. */
  async bring(entry: Entry<FetchTask>): Promise<void> {
    // On one machine the table answers at once, and requests would wait for the whole page.
    await yieldTurn();
    try {
      await this.#bring(entry);
    } catch (error) {
      if (this.signal.aborted) return;
      if (!(error instanceof UnreachableError || error instanceof PublicError)) throw error;
      const { tries = 0 } = entry.arrival;
      // Another job may be between announcing these bytes and staging them.
      const mayPass = error instanceof PublicError && error.code === 'CONFLICT';
      await this.ledger.record(
        entry,
        mayPass && tries < TRIES_IN_CONFLICT
          ? { ...entry.arrival, tries: tries + 1 }
          : { outcome: 'failed', message: error.message },
      );
    }
  }

  async #bring(entry: Entry<FetchTask>): Promise<void> {
    const { ports, job, ledger } = this;
    const { url, typed } = entry.task;
    const known = await imageFrom(ports.table, job.actor, url);
    if (known && known.id === entry.arrival.id)
      return ledger.record(entry, { outcome: 'changed', id: known.id });
    if (known) return ledger.record(entry, { outcome: 'skipped', id: known.id, message: BY_URL });
    requireMayUpload(job.actor, typed.domain);
    if (!job.dryRun) return this.#fetch(entry);

    const { origin } = new URL(url);
    if (!this.#checks.has(origin)) this.#checks.set(origin, ports.fetcher.check(origin));
    await this.#checks.get(origin);
    return ledger.record(entry, { outcome: 'changed' });
  }

  /** Its image and its key in staging go by its hash, so a file waits among the job's own first. */
  async #fetch(entry: Entry<FetchTask>): Promise<void> {
    const { fetcher, downloads } = this.ports;
    const { task, arrival } = entry;
    const { tries = 0 } = arrival;
    const spool = downloadFolder(this.job) + randomToken();
    try {
      const file = await this.hosts.ask(task.url, tries, () =>
        fetcher.fetch(task.url, this.signal, (answer) => spoolFile(downloads, spool, task, answer)),
      );
      if (!file) return await this.ledger.record(entry, { ...arrival, tries: tries + 1 });
      const inTurn = this.#copies.get(file.sha256) ?? pLimit(1);
      this.#copies.set(file.sha256, inTurn);
      await inTurn(() => this.#stage(entry, file, spool));
    } finally {
      await downloads.delete(spool);
    }
  }

  async #stage(entry: Entry<FetchTask>, file: FileFacts, spool: string): Promise<void> {
    const { staging, downloads } = this.ports;
    const asset = await this.#reserve(entry, file);
    if (!asset) return;
    const bytes = await downloads.stream(spool);
    if (!bytes) throw new Error(`The fetched file ${spool} is gone`);
    await staging.write(uploadKey(asset), bytes, 'application/octet-stream');
    await this.ledger.record(entry, { ...entry.arrival, unstaged: undefined });
  }

  /** Undefined if an image has these bytes already. */
  async #reserve(entry: Entry<FetchTask>, file: FileFacts): Promise<AssetRecord | undefined> {
    const { ports, ledger } = this;
    const { actor, collection } = this.job;
    const { url, typed, addedTags } = entry.task;
    const source = sourceWrite(actor, url, file);
    const awaitedSince = Date.now();
    const announced = ({ id }: AssetRecord): Arrival => {
      return { outcome: 'changed', id, unstaged: true, awaitedSince };
    };
    try {
      const collections = collection === undefined ? undefined : [collection];
      const asset = await reserveAsset(
        ports,
        actor,
        { file, typed, addedTags, collections },
        {
          mayReplace: (held) => held.id === entry.arrival.id || !formHolds(held),
          alongside: (reserved) => [...ledger.writesFor(entry, announced(reserved)), source],
        },
      );
      ledger.stored(entry, announced(asset));
      return asset;
    } catch (error) {
      if (!(error instanceof PublicError && error.code === 'DUPLICATE_IMAGE')) throw error;
      // As for an upload, a hidden image goes unnamed.
      const id = error.particulars.existing?.id;
      const isOwn = id !== undefined && id === entry.arrival.id;
      const arrival: Arrival = isOwn
        ? { outcome: 'changed' }
        : { outcome: 'skipped', message: BY_BYTES };
      await ledger.record(entry, id ? { ...arrival, id, awaitedSince } : arrival, source);
      return undefined;
    }
  }
}
