import type { Camera } from '#contract/camera';
import {
  byField,
  FIELDS,
  fieldsWith,
  limitOf,
  NAME_SEPARATOR,
  type FieldWith,
  type FileTag,
} from '#contract/fields';
import { MAX_LABEL_LENGTH, MAX_RATING, MAX_TAGS } from '#contract/limits';
import type { Metadata } from '#contract/metadata';
import { cut } from '#core/base/cut-text';
import { KEYWORD_PATHS, tagAt, type FileTags } from './load-tags';
import { isCaptionStamp, isNameStamp } from './stamps';
import { cutToLine, numberOf, textsOf } from './tag-values';

type Name = FieldWith<'fileTags'>;

const placesOf = (name: Name): readonly FileTag[] => FIELDS[name].fileTags;

/** The lists are not merged: an editor that removes an item may leave it in the older list. */
const firstFilled = <Item>(lists: Item[][]): Item[] => lists.find(({ length }) => length > 0) ?? [];

/** Keywords such as Campaigns|Harbourside, by their levels. */
function pathsOf(tags: FileTags): string[][] {
  return firstFilled(
    KEYWORD_PATHS.map(([place, separator]) =>
      textsOf(tagAt(tags, place)).map((path) => path.split(separator)),
    ),
  );
}

const isDarktableNote = (path: string[]): boolean => path.length > 1 && path[0] === 'darktable';

function keywordsOf(tags: FileTags): string[] | undefined {
  const list = firstFilled(placesOf('tags').map((place) => textsOf(tagAt(tags, place))));
  // Windows, and some editors, write the whole list as one keyword.
  const written = list.length === 1 ? list.flatMap((all) => all.split(/[;,]/)) : list;

  // darktable's notes to itself are in the flat list too, whole or level by level.
  const paths = pathsOf(tags);
  const levels = paths.filter((path) => !isDarktableNote(path)).flat();
  const notes = new Set(paths.filter(isDarktableNote).flat());
  const flat = written.filter((word) => !notes.has(word) && !isDarktableNote(word.split('|')));

  const keywords = new Map<string, string>();
  for (const text of [...flat, ...levels]) {
    const keyword = cutToLine(text.trim(), MAX_LABEL_LENGTH);
    if (keyword && !keywords.has(keyword.toLowerCase()))
      keywords.set(keyword.toLowerCase(), keyword);
    if (keywords.size === MAX_TAGS) break;
  }
  return keywords.size > 0 ? [...keywords.values()] : undefined;
}

function creatorsOf(tags: FileTags, camera?: Camera): string | undefined {
  const lists = placesOf('creator').map((place) =>
    textsOf(tagAt(tags, place))
      .flatMap((names) => names.split(';').map((name) => name.trim()))
      .filter((name) => !isNameStamp(name, camera)),
  );
  const names = [...new Set(firstFilled(lists))].join(NAME_SEPARATOR);
  return cutToLine(names, limitOf('creator')) || undefined;
}

/** Windows writes its stars as 1, 25, 50, 75 and 99 per cent. */
const starsOfPercent = (percent: number): number => percent && Math.round(percent / 25) + 1;

/** A rejected picture has -1, which counts as no stars. */
function ratingOf(tags: FileTags): number | undefined {
  for (const place of placesOf('rating')) {
    const given = numberOf(tagAt(tags, place));
    if (given === undefined) continue;
    const stars = place.endsWith('Percent') ? starsOfPercent(given) : Math.round(given);
    if (stars >= -1 && stars <= MAX_RATING) return Math.max(stars, 0);
  }
  return undefined;
}

function textOf(tags: FileTags, name: Name, camera?: Camera): string | undefined {
  const isStamp = (text: string, place: FileTag): boolean =>
    name === 'credit' ? isNameStamp(text, camera) : isCaptionStamp(text, place, camera);
  const [text] = placesOf(name).flatMap((place) =>
    textsOf(tagAt(tags, place)).filter((found) => !isStamp(found, place)),
  );
  const keepsLines = name === 'description' || name === 'usage_terms';
  return text && (keepsLines ? cut : cutToLine)(text, limitOf(name));
}

export function readCaptions(tags: FileTags, camera?: Camera): Metadata {
  return byField(fieldsWith('fileTags'), (name) => {
    if (name === 'tags') return keywordsOf(tags);
    if (name === 'creator') return creatorsOf(tags, camera);
    return name === 'rating' ? ratingOf(tags) : textOf(tags, name, camera);
  }) as Metadata;
}
