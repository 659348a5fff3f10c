import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const CACHE = 'node_modules/.cache/packages';

async function contents(path: string): Promise<unknown> {
  if (!(await stat(path)).isDirectory()) return readFile(path, 'utf8');
  const names = (await readdir(path)).sort();
  return Promise.all(names.map(async (name) => [name, await contents(join(path, name))]));
}

/** What `make` gave the last time that these files and folders held what they hold now. */
export async function remembered<Value>(
  name: string,
  sources: string[],
  make: () => Promise<Value>,
): Promise<Value> {
  const everything = JSON.stringify(await Promise.all(sources.map(contents)));
  const key = createHash('sha256').update(everything).digest('hex');
  const file = join(CACHE, `${name}.json`);
  if (existsSync(file)) {
    const last = JSON.parse(await readFile(file, 'utf8')) as { key: string; value: Value };
    if (last.key === key) return last.value;
  }
  const value = await make();
  await mkdir(CACHE, { recursive: true });
  const draft = `${file}.${process.pid}`;
  await writeFile(draft, JSON.stringify({ key, value }));
  await rename(draft, file);
  return value;
}
