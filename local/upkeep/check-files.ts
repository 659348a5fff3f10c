import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MACHINE_BYTES } from '#core/base/memory-budget';
import { developFile } from '#core/library/imaging/develop-file';
import { writeDurably } from '../blobs/write-durably';
import { filesOf, hashOfFile, nameOf, opensAsPicture, type VersionFiles } from './asset-files';
import type { Finding } from './finding';
import type { LibraryFile } from './library-file';

async function redraw(folder: string, files: VersionFiles): Promise<void> {
  const original = await readFile(join(folder, files.original));
  const developed = await developFile('check', original, { mostBytes: MACHINE_BYTES });
  for (const [name, path] of files.drawn) {
    const bytes = developed[name];
    if (bytes) await writeDurably(join(folder, path), bytes, join(folder, 'scratch'));
  }
}

async function findingOn(folder: string, files: VersionFiles): Promise<Finding | undefined> {
  const hash = await hashOfFile(join(folder, files.original));
  if (hash !== files.sha256) {
    const fault = hash ? 'is not the file that was uploaded' : 'is missing';
    return { problem: `the original ${fault}; restore it from a backup` };
  }
  const drawn = files.drawn.map(([, path]) => opensAsPicture(join(folder, path)));
  if ((await Promise.all(drawn)).every(Boolean)) return undefined;
  return {
    problem: 'the thumbnail or preview is missing or damaged',
    repair: () => redraw(folder, files),
  };
}

/** Reads every original of every version. `live` tells whether one was just deleted on purpose. */
export async function* checkFiles(frozen: LibraryFile, live: LibraryFile): AsyncGenerator<Finding> {
  for (const row of frozen.assets()) {
    for (const files of filesOf(row.data, frozen.versionsOf(row.data))) {
      const finding = await findingOn(frozen.folder, files);
      if (!finding || !live.get(row)) continue;
      yield {
        ...finding,
        problem: `${nameOf(row.data)}, version ${files.number}: ${finding.problem}`,
      };
    }
  }
}
