import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import type { ImageType } from '#contract/file-types';
import { MAX_DECODE_SECONDS } from '#contract/limits';
import { streamBytes, type FileBytes } from '#core/base/file-bytes';
import { PublicError } from '#core/base/public-error';
import { decoderCrashed, decoderTooSlow } from '../image-errors';
import { NEEDS_MORE_MEMORY, type Allowance, type Conversion, type Outcome } from './conversion';

/** They reach a whole group of processes when the server is stopped, and say nothing of the file. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/**
 * A fresh process spends as long on compiling libheif as on a photo, and phones' photos come in
 * batches. So one that has decoded a small HEIC waits a little for the next file.
 */
const SPARES = { most: 2, seconds: 15, fullBytes: 20e6 };

interface Running {
  child: ChildProcess;
  ended: Promise<[code: number | null, signal: string | null]>;
}

/** With the timers that end them. */
const spares = new Map<Running, NodeJS.Timeout>();

function start(program = createRequire(import.meta.url).resolve('#decoder')): Running {
  const child = fork(program, {
    execArgv: [],
    serialization: 'advanced',
    stdio: ['pipe', 'ignore', 'ignore', 'ipc'],
  });
  // A child that ends early breaks the pipe, and its exit says why.
  child.stdin?.on('error', () => undefined);
  return { child, ended: once(child, 'close') as Running['ended'] };
}

function takeSpare(): Running | undefined {
  for (const [spare, timer] of spares) {
    clearTimeout(timer);
    spares.delete(spare);
    if (spare.child.connected) return spare;
  }
  return undefined;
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
  spares.set(running, timer);
  for (const handle of [timer, child, child.channel, child.stdin as Socket]) handle?.unref();
}

interface Decoder {
  program?: string;
  seconds?: number;
}

/**
 * Decodes a file in a process of its own, which a crash or a hang ends with nothing else. The file
 * goes there as a stream. Gives undefined if it needs more memory than was allowed.
 */
export async function convertFile(
  file: FileBytes,
  memory: Omit<Allowance, 'file'>,
  { program, seconds = MAX_DECODE_SECONDS }: Decoder = {},
): Promise<(Conversion & { mime: ImageType }) | undefined> {
  const running = program ? start(program) : (takeSpare() ?? start());
  const { child, ended } = running;
  let outcome: Outcome | undefined;
  let timer: NodeJS.Timeout | undefined;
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
  const overdue = (): Promise<never> =>
    new Promise((_, reject) => {
      timer = setTimeout(() => reject(decoderTooSlow()), seconds * 1000);
    });

  try {
    await Promise.race([send(), ended]);
    await Promise.race([answered, ended, overdue()]);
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
  if (code === NEEDS_MORE_MEMORY) return undefined;
  if (signal && STOP_SIGNALS.includes(signal)) throw new Error(`The decoder was sent ${signal}`);
  throw decoderCrashed();
}
