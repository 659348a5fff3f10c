import pLimit from 'p-limit';
import { NO_IMAGE_FOR_SIDECAR } from '#contract/deliveries';
import { isSidecar } from '#contract/sidecars';
import { StillroomError } from '#sdk/error';
import { sha256 } from '#sdk/sha256';
import { createStore } from '../../ui/store';
import type { Destination, OpenFile } from './destination';
import { sendingThroughOutages, UNTIL_ANSWERED } from './outages';
import { pathOf, problemWith, withSidecarsPaired, type PickedFile } from './picked-files';
import { isActive, isCancellable, type UploadItem } from './upload-item';

// Together these stay under a browser's six connections to a host, so that browsing goes on.
const SENDERS = 3;
const WATCHERS = 2;
/** Progress events come far faster than anyone can read. */
const PUBLISH_MS = 80;
const RETRYING = 'Network error during upload. Trying again...';
const SIDECAR_ALONE = 'No image of its name came with this sidecar.';

const BAD_BYTES: StillroomError['code'][] = [
  'EMPTY_FILE',
  'FILE_TOO_LARGE',
  'TOO_MANY_PIXELS',
  'TOO_COMPLEX',
  'UNSUPPORTED_TYPE',
  'DAMAGED_IMAGE',
];

/** One workspace's uploads, or one visitor's. It lives outside React, so that they go on from screen to screen. */
export class UploadQueue {
  readonly items = createStore<UploadItem[]>([]);

  readonly #onArrival?: () => void;
  readonly #items = new Map<number, UploadItem>();
  readonly #attempts = new Map<number, AbortController>();
  /** The latest attempt with each hash, for as long as it lasts. */
  readonly #inFlight = new Map<string, Promise<void>>();
  readonly #send = pLimit(SENDERS);
  readonly #watch = pLimit(WATCHERS);
  #nextKey = 0;
  #publishing?: ReturnType<typeof setTimeout>;

  constructor(onArrival?: () => void) {
    this.#onArrival = onArrival;
  }

  add(files: PickedFile[], destination: Destination): void {
    for (const picked of withSidecarsPaired(files)) this.#enter(picked, destination);
    this.#publish();
  }

  #enter(picked: PickedFile, destination: Destination): void {
    const error = problemWith(picked);
    const item: UploadItem = {
      ...picked,
      key: this.#nextKey++,
      destination,
      status: error ? 'error' : 'queued',
      progress: 0,
      error,
      unseen: error !== undefined,
    };
    this.#items.set(item.key, item);
    if (!error) void this.#run(item);
  }

  /** It gets a row of its own, and its image goes without it. */
  #failSidecar(item: UploadItem, problem: string): void {
    const { sidecar } = this.#items.get(item.key) ?? {};
    if (sidecar) this.#enter({ ...sidecar, problem }, item.destination);
    this.#update(item, { sidecar: undefined });
  }

  retry(which: (item: UploadItem) => boolean = () => true): void {
    for (const item of this.#where((item) => item.retryable === true && which(item))) {
      this.#update(item, { status: 'queued', progress: 0, error: undefined, retryable: false });
      void this.#run(item);
    }
  }

  /** Gives the number cancelled. */
  cancel(which: (item: UploadItem) => boolean = () => true): number {
    const items = this.#where((item) => isCancellable(item) && which(item));
    for (const item of items) {
      this.#attempts.get(item.key)?.abort();
      this.#update(item, { status: 'cancelled', error: 'Upload cancelled', retryable: true });
    }
    return items.length;
  }

  remove(which: (item: UploadItem) => boolean): void {
    for (const { key } of this.#where(which)) {
      this.#attempts.get(key)?.abort();
      this.#items.delete(key);
    }
    this.#publish();
  }

  markSeen(): void {
    for (const item of this.#where(({ unseen }) => unseen === true)) {
      this.#update(item, { unseen: false });
    }
  }

  /** How many would be lost if the queue ended now. */
  get unsent(): number {
    return this.#where(isCancellable).length;
  }

  get busy(): boolean {
    return this.#where(isActive).length > 0;
  }

  async #run(item: UploadItem): Promise<void> {
    const attempt = new AbortController();
    this.#attempts.set(item.key, attempt);
    try {
      if (isSidecar(item.file.name)) await this.#send(() => this.#applyAlone(item, attempt.signal));
      else await this.#upload(item, attempt.signal);
    } catch (error) {
      const failure = await this.#failureOf(item, error);
      if (!attempt.signal.aborted)
        this.#update(item, { status: 'error', unseen: true, ...failure });
    }
    if (this.#attempts.get(item.key) === attempt) this.#attempts.delete(item.key);
  }

  async #failureOf(item: UploadItem, error: unknown): Promise<Partial<UploadItem>> {
    if (error instanceof Error && error.name === 'ZipError') return { error: error.message };
    if (!(error instanceof StillroomError)) return { error: 'Upload failed', retryable: true };
    if (error.code !== 'DUPLICATE_IMAGE') {
      return { error: error.message, retryable: !BAD_BYTES.includes(error.code) };
    }
    const outcome = await this.#watch(() => item.destination.onDuplicate(error));
    this.#onArrival?.();
    const unapplied = error.details?.find(({ field }) => field === 'sidecar');
    if (unapplied) this.#failSidecar(item, unapplied.message);
    const isApplied = error.existing && this.#items.get(item.key)?.sidecar;
    return isApplied ? { ...outcome, error: `${outcome.error}. Its sidecar was applied` } : outcome;
  }

  async #applyAlone(item: UploadItem, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    const id = await item.destination.applySidecar?.(await item.open(), pathOf(item), { signal });
    const error = item.destination.applySidecar ? NO_IMAGE_FOR_SIDECAR : SIDECAR_ALONE;
    if (id) this.#update(item, { status: 'success', progress: 100, id });
    else this.#update(item, { status: 'error', unseen: true, retryable: true, error });
    this.#onArrival?.();
  }

  async #openSidecar(item: UploadItem): Promise<File | undefined> {
    try {
      const problem = item.sidecar && problemWith(item.sidecar);
      if (problem) throw new Error(problem);
      // Read now, since a file that has gone from the disk would fail its image's upload.
      const file = await item.sidecar?.open();
      return file && new File([await file.arrayBuffer()], file.name);
    } catch (error) {
      this.#failSidecar(item, (error as Error).message);
      return undefined;
    }
  }

  /**
   * Until a file's bytes are verified, the server gives its twin the same id and no 409. So a twin
   * waits for the first to end, and then gets the true answer.
   */
  async #upload(item: UploadItem, signal: AbortSignal): Promise<void> {
    const { outcome } = await this.#send(async () => {
      signal.throwIfAborted();
      const file = await item.open();
      const hash = await sha256(file);
      const opened = {
        file,
        path: item.path,
        sha256: hash,
        sidecar: await this.#openSidecar(item),
      };
      const twin = this.#inFlight.get(hash);
      const transfer = () => this.#transfer(item, opened, signal);
      const sent = twin ? twin.then(() => this.#send(transfer)) : transfer();
      const outcome = sent.then((id) => this.#watch(() => this.#verify(item, id, signal)));
      this.#track(hash, outcome);

      // The slot is held while bytes move, and not while waiting for a twin or the server.
      if (!twin) await sent;
      return { outcome };
    });
    await outcome;
  }

  #track(hash: string, outcome: Promise<void>): void {
    const forget = () => {
      if (this.#inFlight.get(hash) === ended) this.#inFlight.delete(hash);
    };
    const ended = outcome.then(forget, forget);
    this.#inFlight.set(hash, ended);
  }

  async #transfer(item: UploadItem, opened: OpenFile, signal: AbortSignal): Promise<string> {
    signal.throwIfAborted();
    this.#update(item, { status: 'uploading' });
    const { id, sidecar_error } = await item.destination.send(opened, {
      signal,
      onProgress: (progress) => this.#update(item, { progress, error: undefined }),
      ...sendingThroughOutages(() => this.#update(item, { error: RETRYING })),
    });
    signal.throwIfAborted();
    if (sidecar_error) this.#failSidecar(item, sidecar_error);
    this.#update(item, { status: 'verifying', error: undefined });
    return id;
  }

  async #verify(item: UploadItem, id: string, signal: AbortSignal): Promise<void> {
    const verified = await item.destination.verify(id, { signal, ...UNTIL_ANSWERED });
    this.#update(item, { status: 'success', id: verified });
    this.#onArrival?.();
  }

  #where(test: (item: UploadItem) => boolean): UploadItem[] {
    return [...this.#items.values()].filter(test);
  }

  #update({ key }: UploadItem, changes: Partial<UploadItem>): void {
    const item = this.#items.get(key);
    if (!item) return;
    this.#items.set(key, { ...item, ...changes });
    this.#publishing ??= setTimeout(() => this.#publish(), PUBLISH_MS);
  }

  #publish(): void {
    clearTimeout(this.#publishing);
    this.#publishing = undefined;
    this.items.set([...this.#items.values()]);
  }
}
