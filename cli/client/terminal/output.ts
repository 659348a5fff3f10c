import { isSystemError } from '../../explain';
import { jsonText, plainText } from './plain-text';

let outlivesReader = false;

/** Printing is not all that this command does, so it goes on when `head` has seen enough. */
export function outliveReader(): void {
  outlivesReader = true;
}

/** `write` hears of each failure itself. Without a listener, Node would also print a stack. */
export function quietStreamErrors(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
}

/** To standard output, as it is. Waiting for a slow reader keeps a long list out of memory. */
export async function write(data: string | Uint8Array): Promise<void> {
  const error = await new Promise<Error | null | undefined>((resolve) => {
    process.stdout.write(data, resolve);
  });
  if (!error) return;
  if (!isSystemError(error) || error.code !== 'EPIPE') throw error;
  if (!outlivesReader) process.exit();
}

export function print(line: string): Promise<void> {
  return write(`${plainText(line)}\n`);
}

export function warn(line: string): void {
  process.stderr.write(`${plainText(line)}\n`);
}

export function printJson(value: unknown): Promise<void> {
  return write(`${jsonText(value)}\n`);
}

/** An item a line. A failure half way leaves the array open, so that no parser takes it for all. */
export async function printJsonArray(
  items: AsyncIterable<unknown> | Iterable<unknown>,
): Promise<void> {
  let count = 0;
  for await (const item of items) await write(`${count++ === 0 ? '[' : ','}\n${jsonText(item)}`);
  await write(count === 0 ? '[]\n' : '\n]\n');
}
