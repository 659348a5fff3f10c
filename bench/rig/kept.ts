import { createReadStream, existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { finished } from 'node:stream/promises';
import { deserialize, serialize } from 'node:v8';

export const KEPT_FOLDER = process.env.STILLROOM_BENCH_FOLDER ?? join(tmpdir(), 'stillroom-scale');

/** The assets in a large library and in a huge one. The targets are meant for the defaults. */
export const [LARGE = 100_000, HUGE = 1_000_000] =
  process.env.STILLROOM_BENCH_SIZES?.split(',').map(Number) ?? [];

/** Has `make` fill the folder, unless an earlier run finished doing so. Gives what `make` gave. */
export async function kept<Value>(folder: string, make: () => Promise<Value>): Promise<Value> {
  const result = join(folder, 'kept.bin');
  if (existsSync(result)) return deserialize(await readFile(result)) as Value;
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  const value = await make();
  await writeFile(result, serialize(value));
  return value;
}

/** Has the system cache the folder's databases, so that a kept one is timed like one in use. */
export async function readIntoCache(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((file) => file.endsWith('.sqlite')))
    await finished(createReadStream(join(folder, name), { highWaterMark: 2 ** 22 }).resume());
}
