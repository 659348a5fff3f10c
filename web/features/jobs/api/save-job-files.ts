import { pause } from '#sdk/pause';
import type { Stillroom } from '#sdk/stillroom';
import { toast } from '../../../ui/toasts';

/** A browser drops a download that the next one follows too closely. */
const BETWEEN_FILES_MS = 1000;

async function save(client: Stillroom, id: string, only?: string): Promise<void> {
  // The addresses last five minutes, so those in the cache may have ended.
  const { files } = await client.jobs.get(id);
  const wanted = files.filter(({ name }) => only === undefined || name === only);
  if (wanted.length === 0) throw new Error('This download has expired. Start it again.');

  for (const [index, { name, url }] of wanted.entries()) {
    if (index > 0) await pause(BETWEEN_FILES_MS);
    const link = document.createElement('a');
    link.href = url;
    link.download = name;
    link.click();
  }
}

/** Hands the files to the browser, which streams them to disk: all of them, or the one named. */
export function saveJobFiles(client: Stillroom, id: string, only?: string): void {
  save(client, id, only).catch((error: unknown) => toast((error as Error).message));
}
