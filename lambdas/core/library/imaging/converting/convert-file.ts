import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import type { ImageType } from '#contract/file-types';
import { MAX_DECODE_SECONDS } from '#contract/limits';
import { streamBytes, type FileBytes } from '#core/base/file-bytes';
import { log } from '#core/base/log';
import { watchFreeMemory } from '#core/base/memory-budget';
import { PublicError } from '#core/base/public-error';
import {
  ADVICE_PIPE,
  PROCESS_BYTES,
  type Advice,
  type Allowance,
  type Conversion,
  type Outcome,
} from './conversion';

/** They reach a whole group of processes when the server is stopped, and say nothing of the file. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/**
 * A fresh process spends as long on compiling libheif as on a photo, and phones' photos come in
 * batches. So one that has decoded a small HEIC waits a little for the next file.
 */
const SPARES = { most: 2, seconds: 15, fullBytes: 20e6 };

const TAIL_LENGTH = 2000;

interface Running {
  child: ChildProcess;
  ended: Promise<[code: number | null, signal: string | null]>;
  stderr: () => string;
  advice: () => string;
}

/** With the timers that end them. */
const spares = new Map<Running, NodeJS.Timeout>();

/** Gives the end of what has come so far. */
function tailOf(pipe: Socket): () => string {
  let tail = '';
  pipe.setEncoding('utf8').on('data', (text: string) => (tail = (tail + text).slice(-TAIL_LENGTH)));
  return () => tail;
}

function start(program = createRequire(import.meta.url).resolve('#decoder')): Running {
  const child = fork(program, {
    execArgv: [],
    serialization: 'advanced',
    stdio: ['pipe', 'ignore', 'pipe', 'ipc', 'pipe'],
  });
  // A child that ends early breaks the pipe, and its exit says why.
  child.stdin?.on('error', () => undefined);
  return {
    child,
    ended: once(child, 'close') as Running['ended'],
    stderr: tailOf(child.stderr as Socket),
    advice: tailOf(child.stdio[ADVICE_PIPE] as Socket),
  };
}

function takeSpare(): Running | undefined {
  for (const [spare, timer] of spares) {
    clearTimeout(timer);
    spares.delete(spare);
    if (!spare.child.connected) continue;
    hold(spare, 'ref');
    return spare;
  }
  return undefined;
}

watchFreeMemory((freeBytes) => {
  while (spares.size * PROCESS_BYTES > freeBytes) takeSpare()?.child.kill('SIGKILL');
});

/** Whether it keeps this process alive. */
function hold({ child }: Running, how: 'ref' | 'unref'): void {
  const pipes = [child.stdin, child.stderr, child.stdio[ADVICE_PIPE]] as Socket[];
  for (const handle of [child, child.channel, ...pipes]) handle?.[how]();
}

function release(running: Running, outcome?: Outcome): void {
  const { child } = running;
  const isHeif = outcome && 'mime' in outcome && outcome.mime.startsWith('image/hei');
  if (!isHeif || outcome.full.length > SPARES.fullBytes || spares.size >= SPARES.most) {
    child.kill('SIGKILL');
    return;
  }
  const timer = setTimeout(() => {
    spares.delete(running);
    child.kill('SIGKILL');
  }, SPARES.seconds * 1000);
  spares.set(running, timer.unref());
  hold(running, 'unref');
}

/** A run that ended without an answer. A kill from outside is most often for the machine's memory. */
export interface Unfinished extends Advice {
  ending: 'crash' | 'kill' | 'timeout';
}

interface Decoder {
  program?: string;
  seconds?: number;
}

/**
 * Decodes a file in a process of its own, which a crash or a hang ends with nothing else. The file
 * goes there as a stream.
 */
export async function convertFile(
  file: FileBytes,
  memory: Omit<Allowance, 'file'>,
  { program, seconds = MAX_DECODE_SECONDS }: Decoder = {},
): Promise<(Conversion & { mime: ImageType }) | Unfinished> {
  const running = program ? start(program) : (takeSpare() ?? start());
  const { child, ended } = running;
  let outcome: Outcome | undefined;
  let timer: NodeJS.Timeout | undefined;
  let first: unknown;
  const answered = new Promise<void>((resolve) => {
    child.once('message', (message) => {
      outcome = message as Outcome;
      resolve();
    });
  });

  async function send(): Promise<void> {
    const allowance: Allowance = { ...memory, file: file.length };
    child.send(allowance, () => undefined);
    for await (const chunk of streamBytes(file)) {
      await new Promise((resolve) => child.stdin?.write(chunk, resolve));
    }
  }
  const overdue = (): Promise<'timeout'> =>
    new Promise((resolve) => {
      timer = setTimeout(() => resolve('timeout'), seconds * 1000);
    });

  try {
    await Promise.race([send(), ended]);
    first = await Promise.race([answered, ended, overdue()]);
    release(running, outcome);
  } catch (error) {
    release(running);
    throw error;
  } finally {
    clearTimeout(timer);
  }

  if (outcome && 'refusal' in outcome) {
    throw new PublicError(outcome.refusal.code, outcome.refusal.message);
  }
  if (outcome) return outcome;
  const [code, signal] = await ended;
  if (signal && STOP_SIGNALS.includes(signal)) throw new Error(`The decoder was sent ${signal}`);
  const advice = JSON.parse(running.advice().split('\n').slice(1).at(-1) ?? '{}') as Advice;
  const ending = first === 'timeout' ? first : signal === 'SIGKILL' ? 'kill' : 'crash';
  if (!advice.memory)
    log.warn('A decoder failed', { ending, code, signal, stderr: running.stderr() });
  return { ...advice, ending };
}
