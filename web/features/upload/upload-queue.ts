import { createStore } from '../../ui/store';
import { isActive, isCancellable, type UploadItem } from './upload-item';

/** Progress events come far faster than anyone can read. */
const PUBLISH_MS = 80;

/** One workspace's uploads, or one visitor's. It lives outside React, so that they go on from screen to screen. */
export class UploadQueue {
  readonly items = createStore<UploadItem[]>([]);

  readonly #items = new Map<number, UploadItem>();
  readonly #attempts = new Map<number, AbortController>();
  #nextKey = 0;
  #publishing?: ReturnType<typeof setTimeout>;

  constructor(readonly onArrival?: () => void) {}

  /** One that comes with an error is only listed. */
  add(items: Omit<UploadItem, 'key' | 'status' | 'progress'>[]): void {
    for (const given of items) {
      const unseen = given.error !== undefined;
      const status = unseen ? 'error' : 'queued';
      const item: UploadItem = { ...given, key: this.#nextKey++, status, progress: 0, unseen };
      this.#items.set(item.key, item);
      if (!unseen) void this.#run(item);
    }
    this.#publish();
  }

  /** As it is now, which `items` shows a moment later. */
  get(key: number): UploadItem | undefined {
    return this.#items.get(key);
  }

  retry(which: (item: UploadItem) => boolean = () => true): void {
    for (const item of this.#where((item) => item.retryable === true && which(item))) {
      this.update(item, { status: 'queued', progress: 0, error: undefined, retryable: false });
      void this.#run(item);
    }
  }

  /** Gives the number cancelled. */
  cancel(which: (item: UploadItem) => boolean = () => true): number {
    const items = this.#where((item) => isCancellable(item) && which(item));
    for (const item of items) {
      this.#attempts.get(item.key)?.abort();
      this.update(item, { status: 'cancelled', error: 'Upload cancelled', retryable: true });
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
      this.update(item, { unseen: false });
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
    await item.attempt(item, attempt.signal);
    if (this.#attempts.get(item.key) === attempt) this.#attempts.delete(item.key);
  }

  #where(test: (item: UploadItem) => boolean): UploadItem[] {
    return [...this.#items.values()].filter(test);
  }

  update({ key }: UploadItem, changes: Partial<UploadItem>): void {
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
