import type { Dirent, Stats } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, extname, join, resolve, sep } from 'node:path';
import { IMAGE_EXTENSIONS, TYPE_NAMES } from '#contract/file-types';
import { type Failure, failure, systemFailure } from '../batch-failure';

const SYSTEM_FILE = /^(\..*|thumbs\.db|desktop\.ini|__macosx)$/is;
const OTHER_TYPE = `Not a ${TYPE_NAMES} file.`;

export interface Candidate {
  /** On this machine. */
  file: string;
  /** In the library: from the folder that was named, that folder included, as in the app. */
  path?: string;
}

type Refusal = Failure | { status: 'skipped'; code: string; reason: string };

export type Found = Candidate & { refusal?: Refusal };

const skip = (code: string, reason: string): Refusal => ({ status: 'skipped', code, reason });

/** Folders hold all sorts. But a named file was wanted. */
function refusalOf({ file, path }: Candidate, kind: Dirent | Stats): Refusal | undefined {
  const extension = extname(file).toLowerCase();
  const refuse = path === undefined ? failure : skip;
  if (!kind.isFile()) return refuse('NOT_A_FILE', 'Neither a file nor a folder.');
  return IMAGE_EXTENSIONS.includes(extension) ? undefined : refuse('UNSUPPORTED_TYPE', OTHER_TYPE);
}

const withEnd = (folder: string): string => (folder.endsWith(sep) ? folder : folder + sep);

/** `trail` has the real paths of the folders that led here. */
async function* inFolder(folder: Candidate, trail: string[]): AsyncGenerator<Found> {
  const real = withEnd(await realpath(folder.file));
  if (trail.some((earlier) => earlier.startsWith(real))) {
    yield { ...folder, refusal: skip('ELOOP', 'A link back to a folder above it.') };
    return;
  }
  const top = folder.path ?? basename(resolve(folder.file));
  const entries = await readdir(folder.file, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const { name } = entry;
    const child = { file: join(folder.file, name), path: top ? `${top}/${name}` : name };
    if (SYSTEM_FILE.test(name))
      yield { ...child, refusal: skip('HIDDEN', "Hidden, or the system's own.") };
    else yield* visit(child, [...trail, real], entry);
  }
}

async function* visit(place: Candidate, trail: string[], entry?: Dirent): AsyncGenerator<Found> {
  try {
    const kind = entry && !entry.isSymbolicLink() ? entry : await stat(place.file);
    if (kind.isDirectory()) yield* inFolder(place, trail);
    else yield { ...place, refusal: refusalOf(place, kind) };
  } catch (error) {
    const failed = systemFailure(error);
    const loops = entry && failed.code === 'ELOOP';
    yield { ...place, refusal: loops ? skip('ELOOP', 'A link that leads to itself.') : failed };
  }
}

/** Everything at and below these paths, in the order of their names. Links are followed. */
export async function* walk(paths: string[]): AsyncGenerator<Found> {
  for (const file of paths) yield* visit({ file }, []);
}

export async function countFound(paths: string[]): Promise<{ all: number; images: number }> {
  const count = { all: 0, images: 0 };
  for await (const { refusal } of walk(paths)) {
    count.all++;
    if (!refusal) count.images++;
  }
  return count;
}
