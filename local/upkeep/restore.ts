import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { isVerified, type AssetRecord, type VerifiedAsset } from '#core/assets/asset-record';
import { assetWrites } from '#core/assets/asset-writes';
import { requireFreeUrl } from '#core/delivery/free-url';
import { PublicError } from '#core/public-error';
import { rowKeys } from '#core/storage/row-keys';
import { requireUnshown } from '#core/uploads/hash-holders';
import { openDataFolder, type DataFolder } from '../data-folder';
import { filesOf, hashOfFile, nameOf } from './asset-files';
import { backUp, copyDurably, MANIFEST, type Manifest } from './backup';
import { LibraryFile } from './library-file';

/** What an asset's partition holds that is worth bringing back. */
const KEPT_ROWS = /^(version|vector)#/;

function requireBackup(folder: string): void {
  if (existsSync(join(folder, MANIFEST))) return;
  throw new PublicError(
    'NOT_FOUND',
    `${resolve(folder)} is no finished backup: it has no ${MANIFEST}.`,
  );
}

/** Makes a new data folder from a backup, which is laid out as one. */
export async function restoreAll(backup: string, data: string): Promise<Manifest> {
  requireBackup(backup);
  const manifest = await backUp({ from: backup, to: data });
  await rm(join(data, MANIFEST));
  return manifest;
}

/** Gives how many files it put back. Those that are whole are left alone. */
async function restoreFiles(
  backup: LibraryFile,
  data: string,
  asset: AssetRecord,
): Promise<number> {
  let restored = 0;
  for (const { sha256, original, thumbnail, preview } of filesOf(asset, backup.versionsOf(asset))) {
    const wanted = [thumbnail, preview].filter((path) => !existsSync(join(data, path)));
    if ((await hashOfFile(join(data, original))) !== sha256) {
      if ((await hashOfFile(join(backup.folder, original))) !== sha256) {
        throw new PublicError(
          'DAMAGED_IMAGE',
          "The backup's own copy of the original is missing or damaged.",
        );
      }
      wanted.push(original);
    }
    for (const path of wanted)
      restored += Number(await copyDurably(join(backup.folder, path), data, path));
  }
  return restored;
}

async function bringBack(
  backup: LibraryFile,
  live: LibraryFile,
  { table }: DataFolder,
  kept: VerifiedAsset,
): Promise<void> {
  const { workspace, id, file } = kept;
  if (live.awaiting('cleanup').has(id)) {
    throw new PublicError(
      'CONFLICT',
      'Its deletion is still under way. Let the server finish that first.',
    );
  }
  await requireUnshown(table, { workspace }, kept, file.sha256);
  await requireFreeUrl(table, kept);
  await restoreFiles(backup, live.folder, kept);
  for (const { pk, sk, data } of backup.rowsOf(kept).filter((row) => KEPT_ROWS.test(row.sk))) {
    await table.write([{ put: { pk, sk }, data }]);
  }
  for (const version of backup
    .versionsOf(kept)
    .filter((other) => other.picture && other.id !== kept.version)) {
    await table.write([
      { put: rowKeys.formerHash(workspace, version.file.sha256), data: { workspace, id } },
    ]);
  }
  const asset = {
    ...kept,
    collections: kept.collections?.filter((other) =>
      live.get(rowKeys.collection(workspace, other)),
    ),
    // Its pairs went with it, and are found again.
    nearDuplicates: undefined,
    nearDuplicatesIn: undefined,
    updatedAt: new Date().toISOString(),
  };
  await table.write([
    ...assetWrites(asset, undefined, asset),
    { put: rowKeys.workspace(workspace), data: {} },
  ]);
}

/** Works on one backup and one data folder, which a server may be using. */
export class Restorer {
  readonly #backup: LibraryFile;
  readonly #live: LibraryFile;
  readonly #folder: DataFolder;

  constructor(backup: string, data: string) {
    requireBackup(backup);
    this.#backup = new LibraryFile(backup);
    this.#live = new LibraryFile(data);
    this.#folder = openDataFolder(data);
  }

  /** The images that the backup has and the library has not. */
  *deleted(): Generator<string> {
    for (const row of this.#backup.assets()) {
      if (isVerified(row.data) && !this.#live.get(row)) yield nameOf(row.data);
    }
  }

  /** Brings back a deleted image, or the lost files of one that is still there. Says which. */
  async restore(id: string): Promise<string> {
    const [row] = this.#backup.rows<AssetRecord>("sk = 'asset' AND substr(pk, -37) = ?", `#${id}`);
    if (!row || !isVerified(row.data))
      throw new PublicError('NOT_FOUND', 'The backup has no image with this id.');
    if (this.#live.get(row)) {
      const files = await restoreFiles(this.#backup, this.#live.folder, row.data);
      return `${nameOf(row.data)}: still in the library; files put back: ${files}`;
    }
    await bringBack(this.#backup, this.#live, this.#folder, row.data);
    return `${nameOf(row.data)}: restored`;
  }

  close(): void {
    for (const part of [this.#backup, this.#live, this.#folder]) part.close();
  }
}
