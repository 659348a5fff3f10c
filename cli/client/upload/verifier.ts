import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_PAGE_SIZE as PAGE } from '#contract/limits';
import type { Stillroom } from '#sdk/stillroom';
import { CommandError } from '../../command-error';
import { inParallel } from '../in-parallel';
import { type Verdict, verdictOn } from './verdict';

/** Senders wait when the server is this far behind, which bounds the memory. */
const MAX_WAITING = 2000;
/** Other people's uploads may push ours further down the list. Those are asked about singly. */
const SPARE_PAGES = 2;
const SINGLY = { perRound: 12, atOnce: 4 };
const PAUSE_MS = { least: 100, perFile: 4, most: 3000 };
const PATIENCE_MINUTES = 10;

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
  /** The library's size. Its growth only says when to look: others may be uploading too. */
  #size = { latest: 0, whenListed: 0, changedAt: performance.now() };

  constructor(private readonly client: Stillroom) {
    this.#running = this.#run().catch((error: unknown) => {
      this.#fault = { error };
      this.#events.emit('room');
    });
  }

  /** The files with no verdict yet, and about how many of them the server has still to check. */
  get backlog(): { waiting: number; unchecked: number } {
    const waiting = this.#waiting.size;
    const grown = Math.max(this.#size.latest - this.#size.whenListed, 0);
    return { waiting, unchecked: Math.max(waiting - grown, 0) };
  }

  async add(id: string, tell: Waiting['tell']): Promise<void> {
    this.#waiting.add({ id, tell });
    if (this.#waiting.size >= PAGE) this.#events.emit('work');
    while (this.#waiting.size >= MAX_WAITING && !this.#fault) await once(this.#events, 'room');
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
    await this.#readSize();
    this.#size.whenListed = this.#size.latest;
    while (!this.#closed || this.#waiting.size > 0) {
      if (this.#closed || this.#waiting.size >= PAGE) await this.#round();
      else await once(this.#events, 'work');
      this.#events.emit('room');
    }
  }

  async #round(): Promise<void> {
    // One machine checks the newest first, and AWS roughly the oldest. So both ends must be done.
    const page = [...this.#waiting].slice(0, PAGE);
    for (const end of new Set([...page.slice(-1), ...page.slice(0, 1)])) await this.#ask(end);
    if (this.#waiting.size > SINGLY.atOnce) await this.#readSize();
    const { waiting, unchecked } = this.backlog;
    if (waiting - unchecked > SINGLY.atOnce && (await this.#readList()) > 0) return;
    const oldest = [...this.#waiting].slice(0, SINGLY.perRound);
    await inParallel(oldest, SINGLY.atOnce, (entry) => this.#ask(entry));
  }

  /** Gives the number of files that it settled. */
  async #readList(): Promise<number> {
    const [oldest = ''] = [...this.#waiting].map(({ id }) => id).sort();
    const most = (Math.ceil(this.#waiting.size / PAGE) + SPARE_PAGES) * PAGE;
    const listed = new Set<string>();
    this.#size.whenListed = this.#size.latest;
    for await (const { id } of this.client.images.listAll({ limit: PAGE })) {
      if (listed.add(id).size >= most || id <= oldest) break;
    }
    const accepted = [...this.#waiting].filter(({ id }) => listed.has(id));
    for (const entry of accepted) await this.#settle(entry, 'accepted');
    return accepted.length;
  }

  async #readSize(): Promise<void> {
    const { total } = await this.client.images.list({ limit: 1 });
    if (total === this.#size.latest) return;
    this.#size = { ...this.#size, latest: total, changedAt: performance.now() };
  }

  async #ask(entry: Waiting): Promise<void> {
    const start = performance.now();
    for (;;) {
      const verdict = await verdictOn(this.client, entry.id);
      if (verdict !== 'unknown') return this.#settle(entry, verdict);
      await this.#readSize();
      const idleMs = performance.now() - Math.max(start, this.#size.changedAt);
      if (idleMs > PATIENCE_MINUTES * 60_000) {
        throw new CommandError(`The server has checked no upload in ${PATIENCE_MINUTES} minutes.`);
      }
      const pause = Math.max(PAUSE_MS.least, this.backlog.unchecked * PAUSE_MS.perFile, idleMs / 4);
      await sleep(Math.min(pause, PAUSE_MS.most));
    }
  }

  #settle(entry: Waiting, verdict: Verdict): Promise<void> {
    this.#waiting.delete(entry);
    return entry.tell(verdict);
  }
}
