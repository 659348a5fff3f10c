import { createReadStream, existsSync } from 'node:fs';
import { link, mkdir, readdir, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { awaitsBytes, type AssetRecord } from '#core/assets/asset-record';
import { PublicError } from '#core/public-error';
import { blobKey, stagingKey } from '#core/storage/blob-keys';
import { isAwaited, type VersionRecord } from '#core/versions/version-record';
import { writeDurably } from '../blobs/write-durably';
import { ACCOUNTS_FILE, LIBRARY_FILE } from '../data-folder';
import { Database } from '../sqlite/database';
import { filesOf, hashOfFile, isMissing, nameOf } from './asset-files';
import { LibraryFile } from './library-file';

/** Written last, so a backup that was cut off is never taken for a whole one. */
export const MANIFEST = 'backup.json';
const MOST_ROUNDS = 20;

export interface Manifest {
  format: number;
  made_at: string;
  images: number;
  /** What the data folder itself had lost or spoilt. */
  faults: string[];
}

interface Folders {
  from: string;
  to: string;
  /** An earlier backup on the same disk, whose files are shared in place of copied. */
  earlier?: string;
}

async function requireEmpty(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  if ((await readdir(folder)).length === 0) return;
  throw new PublicError('CONFLICT', `${resolve(folder)} is not empty. Name a new folder.`);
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

async function* readLazily(path: string): AsyncGenerator<Uint8Array> {
  yield* createReadStream(path, { highWaterMark: 1024 * 1024 }) as AsyncIterable<Uint8Array>;
}

/** Whether the backup now has the file, with this hash if one is given. Files never change once stored. */
async function keep(
  { from, to, earlier }: Folders,
  path: string,
  sha256?: string,
): Promise<boolean> {
  const target = join(to, path);
  if (existsSync(target)) return true;
  const isWhole = async (file: string): Promise<boolean> =>
    sha256 ? (await hashOfFile(file)) === sha256 : existsSync(file);
  if (earlier && (await isWhole(join(earlier, path)))) {
    await mkdir(dirname(target), { recursive: true });
    await link(join(earlier, path), target);
    return true;
  }
  if ((await copyDurably(join(from, path), to, path)) && (await isWhole(target))) return true;
  await rm(target, { force: true });
  return false;
}

/** Bytes that were accepted and not yet verified. By now ingest may have moved them to their place. */
async function keepStaged(
  { from, to }: Folders,
  asset: AssetRecord,
  versions: VersionRecord[],
): Promise<void> {
  const awaited = awaitsBytes(asset)
    ? [asset.version]
    : versions.filter(isAwaited).map(({ id }) => id);
  for (const ref of awaited.map((version) => ({ ...asset, version }))) {
    const path = join('staging', stagingKey(ref));
    if (await copyDurably(join(from, path), to, path)) continue;
    await copyDurably(join(from, 'images', blobKey(ref, 'original')), to, path);
  }
}

async function snapshot({ from, to }: Folders, name: string): Promise<void> {
  if (!existsSync(join(from, name))) return;
  const draft = join(to, `${name}.draft`);
  const database = new Database(join(from, name));
  try {
    database.run('VACUUM INTO ?', draft);
  } finally {
    database.close();
  }
  await copyDurably(draft, to, name);
  await rm(draft);
}

/** Undefined if an asset of the snapshot was deleted before its files could be copied. */
async function backUpOnce(folders: Folders, live: LibraryFile): Promise<Manifest | undefined> {
  const made_at = new Date().toISOString();
  await snapshot(folders, LIBRARY_FILE);
  const copy = new LibraryFile(folders.to);
  const manifest: Manifest = { format: copy.format, made_at, images: 0, faults: [] };
  let overtaken = false;
  try {
    for (const row of copy.assets()) {
      const versions = copy.versionsOf(row.data);
      await keepStaged(folders, row.data, versions);
      manifest.images += Number(row.data.picture !== undefined);
      for (const { number, sha256, original, thumbnail, preview } of filesOf(row.data, versions)) {
        const kept = [
          keep(folders, original, sha256),
          keep(folders, thumbnail),
          keep(folders, preview),
        ];
        if ((await Promise.all(kept)).every(Boolean)) continue;
        if (live.get(row)) manifest.faults.push(`${nameOf(row.data)}, version ${number}`);
        else overtaken = true;
      }
    }
  } finally {
    copy.close();
  }
  return overtaken ? undefined : manifest;
}

/**
 * Copies a data folder as it stood at one moment, while a server may be using it. A delete can
 * overtake the copying; then it starts from a later moment, and has only the newest files left to copy.
 */
export async function backUp(folders: Folders): Promise<Manifest> {
  const live = new LibraryFile(folders.from);
  try {
    await requireEmpty(folders.to);
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const manifest = await backUpOnce(folders, live);
      if (!manifest) continue;
      await snapshot(folders, ACCOUNTS_FILE);
      const text = Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`);
      await writeDurably(join(folders.to, MANIFEST), text, join(folders.to, 'scratch'));
      await rm(join(folders.to, 'scratch'), { recursive: true });
      return manifest;
    }
    throw new PublicError(
      'CONFLICT',
      'Images keep being deleted before they can be copied. Try again later.',
    );
  } finally {
    live.close();
  }
}
