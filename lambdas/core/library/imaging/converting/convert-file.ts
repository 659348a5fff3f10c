import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import type { ImageType } from '#contract/file-types';
import { MAX_DECODE_SECONDS } from '#contract/limits';
import { streamBytes, type FileBytes } from '#core/base/file-bytes';
import { PublicError } from '#core/base/public-error';
import { decoderCrashed, decoderTooSlow } from '../image-errors';
import { NEEDS_MORE_MEMORY, type Allowance, type Conversion, type Outcome } from './conversion';

/** They reach a whole group of processes when the server is stopped, and say nothing of the file. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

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
  {
    program = createRequire(import.meta.url).resolve('#decoder'),
    seconds = MAX_DECODE_SECONDS,
  }: Decoder = {},
): Promise<(Conversion & { mime: ImageType }) | undefined> {
  const allowance: Allowance = { ...memory, file: file.length };
  const child = fork(program, [JSON.stringify(allowance)], {
    execArgv: [],
    serialization: 'advanced',
    stdio: ['pipe', 'ignore', 'ignore', 'ipc'],
  });
  const ended = once(child, 'close') as Promise<[number | null, string | null]>;
  let outcome: Outcome | undefined;
  let timer: NodeJS.Timeout | undefined;
  const answered = new Promise<void>((resolve) => {
    child.once('message', (message) => {
      outcome = message as Outcome;
      resolve();
    });
  });

  async function send(): Promise<void> {
    // A child that ends early breaks the pipe, and its exit says why.
    const input = child.stdin?.on('error', () => undefined);
    for await (const chunk of streamBytes(file)) {
      await new Promise((resolve) => input?.write(chunk, resolve));
    }
    input?.end();
  }
  const overdue = (): Promise<never> =>
    new Promise((_, reject) => {
      timer = setTimeout(() => reject(decoderTooSlow()), seconds * 1000);
    });

  try {
    await Promise.race([send(), ended]);
    await Promise.race([answered, ended, overdue()]);
  } finally {
    clearTimeout(timer);
    child.kill('SIGKILL');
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
