import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { randomUUID } from 'node:crypto';
import { dirname, join } from 'node:path';

const DRAFT_PREFIX = '.draft-';
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

/** Makes the folder at `path` appear whole or not at all. Of two that race, either may win. */
export async function publishFolder(
  path: string,
  fill: (draft: string) => void | Promise<void>,
): Promise<void> {
  if (existsSync(path)) return;
  const draft = join(dirname(path), DRAFT_PREFIX + randomUUID());
  await mkdir(draft, { recursive: true });
  try {
    await removeAbandonedDrafts(dirname(path));
    await fill(draft);
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { recursive: true, force: true });
    if (!existsSync(path)) throw error;
  }
}

async function removeAbandonedDrafts(parent: string): Promise<void> {
  for (const name of await readdir(parent)) {
    if (!name.startsWith(DRAFT_PREFIX)) continue;
    const draft = await stat(join(parent, name)).catch(() => undefined);
    if (draft && Date.now() - draft.mtimeMs > ABANDONED_AFTER_MS)
      await rm(join(parent, name), { recursive: true, force: true });
  }
}
