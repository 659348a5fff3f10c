// How what several files say about one image, or several readings of one file, adds up.
import type { Camera } from '#contract/camera';
import type { Metadata } from '#contract/metadata';
import { isCaptionStamp } from '#core/library/imaging/embedded/stamps';

/** The earlier beat the later. But cameras write a rating of 0 by themselves, so stars beat that. */
export function combined(...all: (Metadata | undefined)[]): Metadata {
  const values = all.reduce<Metadata>((sum, later) => ({ ...later, ...sum }), {});
  const rating = all.map((one) => one?.rating).find(Boolean);
  return rating ? { ...values, rating } : values;
}

/** What is held may have come from a merge or an import, so only gaps are filled, and stamps dropped. */
export function filledIn(held: Metadata = {}, found: Metadata = {}, camera?: Camera): Metadata {
  const isStamp = (name: string, value: unknown): boolean =>
    (name === 'description' || name === 'title') &&
    value !== found[name] &&
    isCaptionStamp(String(value), name === 'title' ? 'xmp:title' : 'exif:ImageDescription', camera);
  const kept = Object.entries(held).filter(([name, value]) => !isStamp(name, value));
  const hasMoreTags = held.tags?.length && held.tags.every((tag) => found.tags?.includes(tag));
  return { ...combined(Object.fromEntries(kept), found), ...(hasMoreTags && { tags: found.tags }) };
}
