import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { startRebuild } from '#core/rebuild/start-rebuild';
import type { DataFolder } from './data-folder';
import { indexFileName } from './search/threaded-index';

const INDEX_FILE = /^index-.+\.sqlite/;

/**
 * Gives the path of the model's index, and has it filled if it is new. Another model's index would
 * miss every change from now on, so it goes first: one that exists is then always up to date.
 */
export async function prepareIndexFile(
  { path, table }: DataFolder,
  model: string,
): Promise<string> {
  const own = indexFileName(model);
  const files = (await readdir(path)).filter((name) => INDEX_FILE.test(name));
  const exists = files.includes(own);
  const stale = files.filter((name) => !(exists && name.startsWith(own)));
  for (const name of stale) await rm(join(path, name), { recursive: true });
  if (!exists) await startRebuild(table, model);
  return join(path, own);
}
