import { lstat, mkdir } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { IMAGE_TYPES } from '#contract/file-types';
import {
  entryNamer,
  fittedName,
  placeOf,
  safeName,
  splitExtension,
} from '#core/library/assets/file-names';
import type { Asset } from '#sdk/types';
import { isSystemError } from '../../explain';
import { ItemError } from '../batch-failure';

/** Less than file systems take, as a number may follow. */
const MAX_NAME_BYTES = 240;

const unhidden = (name: string): string => name.replace(/^\./, '_');

function shortened(name: string): string {
  return fittedName(...splitExtension(name), MAX_NAME_BYTES);
}

/** One segment of a path, as any file system takes it. */
export function localName(name: string): string {
  return safeName(unhidden(shortened(name)));
}

/**
 * Gives each image a relative path of its own, by the rules of a ZIP's entries. `extensions` are
 * those that suit the bytes, where these are not the original's.
 */
export function localNamer(): (asset: Asset, extensions?: readonly string[]) => string {
  const nameEntry = entryNamer();
  return ({ filename: given, path, size, sha256, mime }, extensions) => {
    const { folders } = placeOf({ filename: given, path: path ?? undefined });
    const suits = !extensions || extensions.includes(extname(given).toLowerCase());
    const named = suits ? given : splitExtension(given)[0] + (extensions[0] ?? '');
    // Whoever uploaded it chose these names, which must not pass for some program's settings.
    const ending = mime && splitExtension(named)[1] === '' ? IMAGE_TYPES[mime][0] : '';
    const filename = localName(named + ending);
    const place = [...folders.map(unhidden), filename].join('/');
    return nameEntry({ filename, path: place, size, sha256 });
  };
}

/** Makes the folders above a name one at a time, since a link among them could lead anywhere. */
export async function makeFolders(target: string, name: string): Promise<void> {
  let folder = target;
  for (const segment of name.split('/').slice(0, -1)) {
    folder = join(folder, segment);
    await mkdir(folder).catch((error: unknown) => {
      if (!isSystemError(error) || error.code !== 'EEXIST') throw error;
    });
    if (!(await lstat(folder)).isDirectory()) {
      throw new ItemError('ENOTDIR', `${folder} is a link or a file, where a folder is needed.`);
    }
  }
}
