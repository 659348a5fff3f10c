// The layout of an exported workspace, which docs/moving.md describes.
import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import * as z from 'zod';
import {
  portableCollection,
  portableImage,
  portableVersion,
  type ExportedImage,
} from '#contract/portable';
import { CommandError } from '../../command-error';
import { ItemError } from '../batch-failure';
import { localName } from '../download/local-names';
import { isTaken } from '../download/save-file';

export const MANIFEST = 'workspace.json';
export const RECORDS = 'images.jsonl';
export const ORIGINALS = 'originals';

export const STAMP = { format: 'stillroom-workspace', format_version: 1 } as const;

const stamp = z.object({ format: z.literal(STAMP.format), format_version: z.int() });
const manifest = stamp.extend({
  workspace: z.string(),
  exported_at: z.string(),
  /** Null until the first export into the folder has ended. */
  images: z.int().nullable(),
  collections: z.array(portableCollection),
});

const staysInside = (path: string): boolean =>
  !/^\/|[\\:\0]/.test(path) && !path.split('/').includes('..');

const filedVersion = portableVersion.extend({
  file: z.string().refine(staysInside, 'must be a path within the export'),
});
const filedImage = portableImage.extend({ versions: z.array(filedVersion) });

export type Manifest = z.infer<typeof manifest>;
export type FiledImage = z.infer<typeof filedImage>;

function parse<Value>(schema: z.ZodType<Value>, text: string, place: string): Value {
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw new ItemError('INVALID_REQUEST', `${place} is not JSON.`);
  }
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const problems = error.issues.map(({ path, message }) => `${path.join('.')} ${message}`.trim());
  throw new ItemError('INVALID_REQUEST', `${place}: ${problems.slice(0, 3).join('; ')}.`);
}

export function fileOf({ id }: ExportedImage, version: ExportedImage['versions'][number]): string {
  return [ORIGINALS, id, `${version.number}-${version.filename}`].map(localName).join('/');
}

/** Each version names its file, in place of a URL that expires. */
export function lineFor(image: ExportedImage): string {
  const versions = image.versions.map((version) => ({
    ...version,
    download_url: undefined,
    file: fileOf(image, version),
  }));
  return `${JSON.stringify({ ...image, versions })}\n`;
}

export async function readManifest(folder: string): Promise<Manifest | undefined> {
  const path = join(folder, MANIFEST);
  if (!(await isTaken(path))) return undefined;
  const text = await readFile(path, 'utf8');
  const { format_version: version } = parse(stamp, text, path);
  if (version <= STAMP.format_version) return parse(manifest, text, path);
  throw new CommandError(
    `${folder} was exported by a newer Stillroom (format ${version}; this one reads up to ` +
      `${STAMP.format_version}). Upgrade the command. Nothing was changed.`,
  );
}

export interface Line {
  place: string;
  text: string;
  /** Throws what is wrong with the line. */
  read: () => FiledImage;
}

export async function* readLines(folder: string): AsyncGenerator<Line> {
  let number = 0;
  for await (const text of createInterface(createReadStream(join(folder, RECORDS)))) {
    const place = `${RECORDS}:${++number}`;
    if (text.trim() !== '') yield { place, text, read: () => parse(filedImage, text, place) };
  }
}
