import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';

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
