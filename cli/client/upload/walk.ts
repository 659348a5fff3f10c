import type { Dirent, Stats } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, posix, resolve, sep } from 'node:path';
import { EMPTY_ZIP, isSystemFile, isZip, NESTED_ZIP } from '#contract/deliveries';
import { hasImageExtension, TYPE_NAMES } from '#contract/file-types';
import { isSidecar, OUTRANKED, pairSidecars } from '#contract/sidecars';
import type { ZippedFile } from '#sdk/unzip';
import { type Failure, failure, ItemError, systemFailure } from '../batch-failure';
import { filesInZip } from './zipped-files';

const OTHER_TYPE = `Not a ${TYPE_NAMES} file.`;

export interface Candidate {
  /** On this machine. One in a ZIP has the ZIP for a folder. */
  file: string;
  /** In the library: from the folder that was named, that folder included, as in the app. */
  path?: string;
  zipped?: ZippedFile;
  /** It was asked for by its own name. */
  named?: true;
  sidecar?: Candidate;
}

type Refusal = Failure | { status: 'skipped'; code: string; reason: string };

export type Found = Candidate & { refusal?: Refusal };

export const skip = (code: string, reason: string): Refusal => ({
  status: 'skipped',
  code,
  reason,
});

/** Folders hold all sorts. But a named file was wanted. */
function refuse({ named }: Candidate, code: string, reason: string): Refusal {
  return (named ? failure : skip)(code, reason);
}

function refusalOf(found: Candidate, isFile = true): Refusal | undefined {
  const { file } = found;
  if (!isFile) return refuse(found, 'NOT_A_FILE', 'Neither a file nor a folder.');
  return hasImageExtension(file) || isSidecar(file)
    ? undefined
    : refuse(found, 'UNSUPPORTED_TYPE', OTHER_TYPE);
}

/** Gives each image its sidecar, which is then no file of its own. More may lie `beside` these. */
function paired<Item extends Found>(items: Item[], beside: Candidate[] = []): Item[] {
  const usable = items.filter(({ refusal }) => !refusal);
  const sidecars = new Map(
    [...beside, ...usable].filter(({ file }) => isSidecar(file)).map((one) => [keyOf(one), one]),
  );
  const images = usable.filter(({ file }) => hasImageExtension(file)).map(keyOf);
  const { sidecarOf, roles } = pairSidecars(images, [...sidecars.keys()]);
  return items.flatMap((item) => {
    const role = roles.get(keyOf(item));
    if (role) return role === 'used' ? [] : { ...item, refusal: skip('OUTRANKED', OUTRANKED) };
    const sidecar = sidecars.get(sidecarOf.get(keyOf(item)) ?? '');
    return sidecar ? { ...item, sidecar } : item;
  });
}

const keyOf = ({ file }: Candidate): string => resolve(file).replaceAll(sep, '/');

/** As if it had been unpacked where it lies. */
async function inZip(zip: Candidate): Promise<Found[]> {
  const folder = posix.dirname(zip.path ?? '.');
  const found = (await filesInZip(zip.file)).map((zipped): Found => {
    const path = posix.join(folder, zipped.path);
    const file = join(zip.file, zipped.path);
    const refusal = isZip(path) ? refuse(zip, 'NESTED_ZIP', NESTED_ZIP) : refusalOf({ file });
    return { file, path: path.includes('/') ? path : undefined, zipped, refusal };
  });
  return found.length > 0 ? paired(found) : [{ ...zip, refusal: skip('EMPTY_FILE', EMPTY_ZIP) }];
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
  const children = entries
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map((entry) => ({
      entry,
      file: join(folder.file, entry.name),
      path: top ? `${top}/${entry.name}` : entry.name,
      refusal: isSystemFile(entry.name)
        ? skip('HIDDEN', "Hidden, or the system's own.")
        : undefined,
    }));
  for (const { entry, ...child } of paired(children)) yield* visit(child, [...trail, real], entry);
}

async function* visit(place: Found, trail: string[], entry?: Dirent): AsyncGenerator<Found> {
  if (place.refusal) {
    yield place;
    return;
  }
  try {
    const kind: Dirent | Stats = entry && !entry.isSymbolicLink() ? entry : await stat(place.file);
    if (kind.isDirectory()) yield* inFolder(place, trail);
    else if (kind.isFile() && isZip(place.file)) yield* await inZip(place);
    else yield { ...place, refusal: refusalOf(place, kind.isFile()) };
  } catch (error) {
    const failed =
      error instanceof ItemError ? refuse(place, error.code, error.message) : systemFailure(error);
    const loops = entry && failed.code === 'ELOOP';
    yield { ...place, refusal: loops ? skip('ELOOP', 'A link that leads to itself.') : failed };
  }
}

/** Whoever names `*.cr2` means their sidecars too. */
async function sidecarsBeside(paths: string[]): Promise<Candidate[]> {
  const folders = new Set(paths.filter(hasImageExtension).map((path) => dirname(path)));
  const found: Candidate[][] = [];
  for (const folder of folders) {
    // An image that cannot be reached is reported in its turn.
    const names = await readdir(folder).catch(() => []);
    found.push(names.filter(isSidecar).map((name) => ({ file: join(folder, name) })));
  }
  return found.flat();
}

/** Everything at and below these paths, in the order of their names. Links are followed. */
export async function* walk(paths: string[]): AsyncGenerator<Found> {
  const named = paths.map((file): Found => ({ file, named: true }));
  for (const place of paired(named, await sidecarsBeside(paths))) yield* visit(place, []);
}

export async function countFound(paths: string[]): Promise<{ all: number; images: number }> {
  const count = { all: 0, images: 0 };
  for await (const { file, refusal } of walk(paths)) {
    count.all++;
    if (!refusal && !isSidecar(file)) count.images++;
  }
  return count;
}

/** What a report says of it. */
export function nameIn({ file, path, sidecar }: Candidate): {
  file: string;
  path?: string;
  sidecar?: string;
} {
  return { file, path, sidecar: sidecar?.file };
}
