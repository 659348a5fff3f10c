import type { Metadata } from '#contract/metadata';
import { readPath } from '#contract/path-pattern';
import type { BatchTerms } from '#contract/routes/uploads';
import type { AssetRecord, FileFacts } from '../assets/asset-record';
import { pathOf, placeOf } from '../names/places';
import { invalidRequest } from '../public-error';

/** What an uploader says of a file. */
export type Announcement = Pick<AssetRecord, 'file' | 'typed' | 'addedTags' | 'collections'>;

/** Every field is there, if undefined, so that a later announcement replaces an earlier one whole. */
export function announcementIn({
  file,
  typed,
  addedTags,
  collections,
}: Announcement): Announcement {
  return { file, typed, addedTags, collections };
}

/** A value that was given outright beats the one that the pattern reads. */
export function announce(
  file: FileFacts,
  { collection, add_tags, pattern, ...typed }: Metadata & BatchTerms,
): Announcement {
  const path = pathOf(placeOf(file));
  const read = pattern === undefined ? {} : readPath(pattern, path);
  if (!read) throw invalidRequest([{ field: 'pattern', message: `does not fit ${path}` }]);
  const collections = collection === undefined ? undefined : [collection];
  return { file, typed: { ...read, ...typed }, addedTags: add_tags, collections };
}
