import { EventEmitter, once } from 'node:events';
import { MAX_PAGE_SIZE } from '#contract/limits';
import type { Stillroom } from '#sdk/stillroom';
import { inParallel } from '../in-parallel';
import { type Verdict, verdictOn } from './verdict';

const BATCH = MAX_PAGE_SIZE;
/** Senders wait when the server is this far behind, which bounds the memory. */
const MAX_WAITING = 2000;
/** Other people's uploads may push a batch further down the list. It is then asked for singly. */
const PAGES_PER_BATCH = 3;
const ASKED_AT_ONCE = 4;

interface Waiting {
  id: string;
  tell: (verdict: Verdict) => Promise<void>;
}

/**
 * Learns, while later files travel, whether the server took each one's bytes for an image. It lists
 * an image only once it has, so one page answers for a hundred, and only the rest are asked about.
 */
export class Verifier {
  readonly #waiting = new Set<Waiting>();
  readonly #events = new EventEmitter().setMaxListeners(0);
  readonly #running: Promise<void>;
  #closed = false;
  #fault?: { error: unknown };

  constructor(private readonly client: Stillroom) {
    this.#running = this.#run();
  }

  get waiting(): number {
    return this.#waiting.size;
  }

  async add(id: string, tell: Waiting['tell']): Promise<void> {
    this.#waiting.add({ id, tell });
    if (this.waiting >= BATCH) this.#events.emit('work');
    while (this.waiting >= MAX_WAITING && !this.#fault) await once(this.#events, 'room');
    if (this.#fault) throw this.#fault.error;
  }

  /** Resolves once every file has been told its verdict. */
  async finish(): Promise<void> {
    this.#closed = true;
    this.#events.emit('work');
    await this.#running;
    for (const entry of this.#waiting) await this.#settle(entry, 'unknown');
    if (this.#fault) throw this.#fault.error;
  }

  async #run(): Promise<void> {
    while (!this.#fault && (!this.#closed || this.waiting > 0)) {
      if (this.#closed || this.waiting >= BATCH) {
        await this.#checkOldest().catch((error: unknown) => (this.#fault = { error }));
        this.#events.emit('room');
      } else {
        await once(this.#events, 'work');
      }
    }
  }

  async #checkOldest(): Promise<void> {
    const batch = [...this.#waiting].slice(0, BATCH);
    // The server works roughly in order, so the last one's verdict says when to look.
    await this.#ask(batch.slice(-1));
    if (batch.length > ASKED_AT_ONCE) await this.#readList(batch);
    await this.#ask(batch.filter((entry) => this.#waiting.has(entry)));
  }

  async #readList(batch: Waiting[]): Promise<void> {
    const [oldest = ''] = batch.map(({ id }) => id).sort();
    let cursor: string | undefined;
    for (let page = 0; page < PAGES_PER_BATCH; page++) {
      const { images, next_cursor } = await this.client.images.list({ limit: BATCH, cursor });
      const listed = new Set(images.map(({ id }) => id));
      for (const entry of this.#waiting) {
        if (listed.has(entry.id)) await this.#settle(entry, 'accepted');
      }
      if (!next_cursor || images.some(({ id }) => id <= oldest)) return;
      cursor = next_cursor;
    }
  }

  #ask(entries: Waiting[]): Promise<void> {
    return inParallel(entries, ASKED_AT_ONCE, async (entry) =>
      this.#settle(entry, await verdictOn(this.client, entry.id)),
    );
  }

  #settle(entry: Waiting, verdict: Verdict): Promise<void> {
    this.#waiting.delete(entry);
    return entry.tell(verdict);
  }
}
