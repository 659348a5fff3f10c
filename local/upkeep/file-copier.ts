import { createReadStream, existsSync } from 'node:fs';
import { link, mkdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { writeDurably } from '../blobs/write-durably';
import { hashOfFile, isMissing } from './asset-files';

export interface Folders {
  from: string;
  to: string;
  /** An earlier backup on the same disk, whose files are shared in place of copied. */
  earlier?: string;
}

async function* readLazily(path: string): AsyncGenerator<Uint8Array> {
  yield* createReadStream(path, { highWaterMark: 1024 * 1024 }) as AsyncIterable<Uint8Array>;
}

/** Whether the file was there to copy. */
export async function copyDurably(source: string, folder: string, path: string): Promise<boolean> {
  const scratch = join(folder, 'scratch');
  await mkdir(scratch, { recursive: true });
  try {
    await writeDurably(join(folder, path), readLazily(source), scratch);
    return true;
  } catch (error) {
    if (isMissing(error)) return false;
    throw error;
  }
}

/** `salvaged` is a file that the source has lost, and that the copy has from before. */
export type Copied = 'whole' | 'salvaged' | 'lost';

/** Copies each stored file once, however often it is asked for: they never change. */
export class FileCopier {
  readonly #copied = new Map<string, Copied>();

  constructor(private readonly folders: Folders) {}

  async copy(path: string, sha256?: string): Promise<Copied> {
    const copied = this.#copied.get(path) ?? (await this.#copy(path, sha256));
    this.#copied.set(path, copied);
    return copied;
  }

  async dropAllBut(wanted: Set<string>): Promise<void> {
    for (const path of this.#copied.keys()) {
      if (!wanted.has(path)) await rm(join(this.folders.to, path), { force: true });
    }
  }

  async #copy(path: string, sha256?: string): Promise<Copied> {
    const { from, to, earlier } = this.folders;
    const target = join(to, path);
    const isWholeIn = async (folder: string): Promise<boolean> =>
      sha256 ? (await hashOfFile(join(folder, path))) === sha256 : existsSync(join(folder, path));

    // A run that was cut off may have left it.
    if (!(await isWholeIn(to))) {
      await rm(target, { force: true });
      if (!earlier || !(await isWholeIn(earlier))) {
        if ((await copyDurably(join(from, path), to, path)) && (await isWholeIn(to)))
          return 'whole';
        await rm(target, { force: true });
        return 'lost';
      }
      await mkdir(dirname(target), { recursive: true });
      await link(join(earlier, path), target);
    }
    return (await isWholeIn(from)) ? 'whole' : 'salvaged';
  }
}
