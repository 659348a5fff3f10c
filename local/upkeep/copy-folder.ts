import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { StorageFullError } from '#core/base/ports/storage-full';
import { PublicError } from '#core/base/public-error';
import { blobKey, stagingKey, uploadKey } from '#core/base/storage/blob-keys';
import { awaitsBytes, type AssetRecord } from '#core/library/assets/asset-record';
import { isAwaited, type VersionRecord } from '#core/library/assets/versions';
import { writeDurably } from '../blobs/write-durably';
import { ACCOUNTS_FILE, LIBRARY_FILE, UNFINISHED_FILE } from '../data-folder';
import { namingFullDisk } from '../full-disk';
import { Database, type Access } from '../sqlite/database';
import { filesOf, nameOf } from './asset-files';
import { copyDurably, FileCopier, type Folders } from './file-copier';
import { LibraryFile } from './library-file';

const MOST_ROUNDS = 20;
const FAULTS = {
  lost: 'a file is missing or damaged, and was left out',
  salvaged: 'a file is missing or damaged, and an earlier copy of it was kept',
};

export interface Summary {
  format: number;
  made_at: string;
  images: number;
  /** What the source itself had lost or spoilt. */
  faults: string[];
}

/** It must be new, empty, or what a copy of this same source left when it was cut off. */
async function claimTarget({ from, to }: Folders): Promise<void> {
  const [marker, scratch] = [join(to, UNFINISHED_FILE), join(to, 'scratch')];
  await mkdir(to, { recursive: true, mode: 0o700 });
  const isResumed = existsSync(marker) && (await readFile(marker, 'utf8')) === resolve(from);
  if (!isResumed && (await readdir(to)).some((name) => name !== 'scratch')) {
    throw new PublicError('CONFLICT', `${resolve(to)} is not empty. Name a new folder.`);
  }
  await mkdir(scratch, { recursive: true });
  await writeDurably(marker, Buffer.from(resolve(from)), scratch);
}

/** Bytes that were accepted and not yet verified. By now ingest may have moved them to their place. */
async function copyStaged(
  { from, to }: Folders,
  asset: AssetRecord,
  versions: VersionRecord[],
): Promise<void> {
  const awaited = new Set(versions.filter(isAwaited).map(({ id }) => id));
  if (awaitsBytes(asset)) awaited.add(asset.version);
  for (const version of awaited) {
    const ref = { ...asset, version };
    const path = join('staging', stagingKey(ref));
    const first = version === asset.version ? [join('staging', uploadKey(ref))] : [];
    for (const source of [...first, path, join('images', blobKey(ref, 'original'))]) {
      if (await copyDurably(join(from, source), to, path)) break;
    }
  }
}

async function snapshot({ from, to }: Folders, name: string, access: Access): Promise<void> {
  const draft = join(to, 'scratch', name);
  for (const left of [draft, `${draft}-journal`]) await rm(left, { force: true });
  const database = new Database(join(from, name), access);
  try {
    database.run('VACUUM INTO ?', draft);
  } finally {
    database.close();
  }
  await copyDurably(draft, to, name);
  await rm(draft);
}

/** Undefined if an asset of the snapshot was deleted before its files could be copied. */
async function copyOnce(
  folders: Folders,
  source: LibraryFile,
  files: FileCopier,
): Promise<Summary | undefined> {
  const made_at = new Date().toISOString();
  await snapshot(folders, LIBRARY_FILE, source.access);
  const copy = new LibraryFile(folders.to, 'read');
  const summary: Summary = { format: copy.format, made_at, images: 0, faults: [] };
  const wanted = new Set<string>();
  let overtaken = false;
  try {
    for (const row of copy.assets()) {
      const versions = copy.versionsOf(row.data);
      await copyStaged(folders, row.data, versions);
      summary.images += Number(row.data.picture !== undefined);
      for (const { number, sha256, original, drawn } of filesOf(row.data, versions)) {
        wanted.add(original);
        for (const [, path] of drawn) wanted.add(path);
        const copied = await Promise.all([
          files.copy(original, sha256),
          ...drawn.map(([, path]) => files.copy(path)),
        ]);
        const fault = (['lost', 'salvaged'] as const).find((kind) => copied.includes(kind));
        if (!fault) continue;
        if (!source.get(row)) overtaken ||= fault === 'lost';
        else summary.faults.push(`${nameOf(row.data)}, version ${number}: ${FAULTS[fault]}`);
      }
    }
  } finally {
    copy.close();
  }
  if (overtaken) return undefined;
  await files.dropAllBut(wanted);
  return summary;
}

/** A delete can overtake the copying. Then it starts from a later moment, with few files left to copy. */
async function copyAll(folders: Folders, source: LibraryFile): Promise<Summary> {
  const files = new FileCopier(folders);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const summary = await copyOnce(folders, source, files);
    if (!summary) continue;
    if (existsSync(join(folders.from, ACCOUNTS_FILE))) {
      await snapshot(folders, ACCOUNTS_FILE, source.access);
    } else summary.faults.push(`${ACCOUNTS_FILE} is missing, and with it everyone's account`);
    return summary;
  }
  throw new PublicError(
    'CONFLICT',
    'Images keep being deleted before they can be copied. Try again later.',
  );
}

/**
 * Copies a data folder or a backup as it stood at one moment, while a server may be using it. Until
 * `finish` has run the copy is marked as unfinished, and a second call carries on with it.
 */
export async function copyFolder(
  folders: Folders,
  access: Access,
  finish?: (summary: Summary) => Promise<void>,
): Promise<Summary> {
  const source = new LibraryFile(folders.from, access);
  try {
    await claimTarget(folders);
    const summary = await copyAll(folders, source);
    await finish?.(summary);
    await rm(join(folders.to, 'scratch'), { recursive: true });
    await rm(join(folders.to, UNFINISHED_FILE));
    return summary;
  } catch (error) {
    if (!(error instanceof StorageFullError || namingFullDisk(error) !== error)) throw error;
    const message = `The disk that holds ${resolve(folders.to)} is full. Make room, and run this again.`;
    throw new PublicError('STORAGE_FULL', message);
  } finally {
    source.close();
  }
}
