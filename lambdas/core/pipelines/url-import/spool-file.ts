import { createHash } from 'node:crypto';
import { unescape } from 'node:querystring';
import { hasImageExtension, IMAGE_TYPES, maxBytesFor } from '#contract/file-types';
import { MAX_FILENAME_LENGTH, MAX_PATH_LENGTH } from '#contract/limits';
import { cut } from '#core/base/cut-text';
import type { Blobs } from '#core/base/ports/blobs';
import type { Fetched } from '#core/base/ports/fetcher';
import { PublicError } from '#core/base/public-error';
import type { FetchTask } from '#core/features/url-sheets/url-task';
import type { FileFacts } from '#core/library/assets/asset-record';
import { parsePlace, splitExtension } from '#core/library/assets/file-names';

const EXTENSIONS = new Map(Object.entries(IMAGE_TYPES).map(([type, [usual]]) => [type, usual]));

/** The end of the URL's path. Without an extension, it is given that of the type that the host declares. */
function nameIn(url: string, contentType = '', room: number): string {
  const path = unescape(new URL(url).pathname).replace(/\p{Cc}/gu, '');
  const name = parsePlace(path).filename.trim() || 'image';
  const declared = EXTENSIONS.get(contentType.replace(/\s*;.*/, '').toLowerCase()) ?? '';
  const [stem, extension] = hasImageExtension(name) ? splitExtension(name) : [name, declared];
  return cut(stem, Math.max(room - extension.length, 1)) + extension;
}

/** Stores an answer as it comes, and stops as soon as it is too large, whatever length it declared. */
export async function spoolFile(
  blobs: Blobs,
  key: string,
  { url, folders, filename: given }: FetchTask,
  { contentType, length, body }: Fetched,
): Promise<FileFacts> {
  const prefix = folders.map((folder) => `${folder}/`).join('');
  const room = Math.min(MAX_FILENAME_LENGTH, MAX_PATH_LENGTH - prefix.length);
  const filename = given ?? nameIn(url, contentType, room);
  const most = maxBytesFor(filename);
  const tooLarge = new PublicError(
    'FILE_TOO_LARGE',
    `The file is larger than ${most / 2 ** 20} MB.`,
  );
  if (length && length > most) throw tooLarge;

  const hash = createHash('sha256');
  let size = 0;
  async function* measured(): AsyncGenerator<Uint8Array> {
    for await (const chunk of body) {
      size += chunk.length;
      if (size > most) throw tooLarge;
      hash.update(chunk);
      yield chunk;
    }
    if (size === 0) throw new PublicError('EMPTY_FILE', 'The file is empty: it has 0 bytes.');
  }
  await blobs.write(key, measured(), 'application/octet-stream');
  return {
    filename,
    path: prefix ? prefix + filename : undefined,
    size,
    sha256: hash.digest('hex'),
  };
}
