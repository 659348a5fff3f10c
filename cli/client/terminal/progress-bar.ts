const BAR_WIDTH = 24;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

export interface Progress {
  /** From 0 to 1. */
  share: number;
  text: string;
}

/** One line on standard error, redrawn in place. Anywhere but on a terminal it draws nothing. */
export class ProgressBar {
  readonly visible = process.stderr.isTTY && process.env.TERM !== 'dumb';
  readonly #timer?: NodeJS.Timeout;

  constructor(private readonly read: () => Progress) {
    if (!this.visible) return;
    this.#timer = setInterval(() => this.#draw(), REDRAW_MS).unref();
    this.#draw();
  }

  /** Makes room for a line of text. The bar comes back below it. */
  clear(): void {
    if (this.visible) process.stderr.write(CLEAR_LINE);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.clear();
  }

  #draw(): void {
    const { share, text } = this.read();
    const filled = Math.floor(Math.min(share || 0, 1) * BAR_WIDTH);
    const line = `${'█'.repeat(filled).padEnd(BAR_WIDTH, '░')} ${text}`;
    // A line that wrapped could not be taken back.
    process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
  }
}
