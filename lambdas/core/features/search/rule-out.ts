import type { Using } from '#core/base/ports';
import type { IndexFilter, TermQuery } from '#core/base/ports/search-index';
import { batchesOf } from '#core/base/storage/writes';
import { denied, soughtWords } from '#core/base/terms';
import { IDS_PER_FOLLOW_UP, unlessAway } from './gather-evidence';
import { termsOf } from './lookups';
import type { Query } from './query';
import type { ReadQuery, Unwanted } from './read-query';

/** An image shows a thing if this caption fits it better than each of its rivals does. */
type Contrast = [caption: string, ...rivals: string[]];

/** A model finds a little of "people" in everything, so they need more rivals than a hood does. */
const PEOPLE: Contrast = [
  'a photo of a person',
  'a photo of an object',
  'a photo of an animal',
  'a photo of a landscape',
  'a flat lay photo of clothes',
];

const thingsOf = ({ negations }: ReadQuery): Unwanted[] =>
  negations.flatMap(({ things }) => things);

const termsOfThing = ({ sort, words }: Unwanted): string[][] =>
  termsOf(sort === 'people' ? soughtWords('people') : words.values());

/** What finds "No People" and "Jacket without hood", which name the thing only to deny it. */
function denial(thing: Unwanted): TermQuery {
  const [first = []] = termsOfThing(thing);
  return { field: 'word', terms: [first.map(denied)], need: 'all' };
}

/**
 * Leaves out the images whose text names something that is ruled out. A description may give the
 * colour of a backdrop or of other clothes, so a colour counts only where it is the image's own.
 */
export function ruledOutByText(filter: IndexFilter, read: ReadQuery): IndexFilter {
  const things = thingsOf(read).filter(({ words }) => words.size > 0);
  const colors = things.flatMap((thing) => (thing.sort === 'color' ? thing.colors : []));
  return {
    ...filter,
    excludes: { ...filter.excludes, ...(colors.length > 0 && { color: colors, tag: colors }) },
    without: things.map((thing) => ({
      field: thing.sort === 'color' ? 'heading' : 'word',
      terms: termsOfThing(thing),
      need: 'all',
      unless: denial(thing),
    })),
  };
}

/** The images whose own text says that they are what is asked for, and lack such a thing. */
export async function saidToLack(
  { index }: Using<'index'>,
  filter: IndexFilter,
  read: ReadQuery,
  limit: number,
): Promise<string[]> {
  const sought = termsOf(read.sought.words.values());
  const lookups = thingsOf(read)
    .filter(({ words }) => words.size > 0)
    .map((thing): TermQuery => ({
      field: 'given',
      terms: [...sought, ...denial(thing).terms],
      need: 'all',
    }));
  return lookups.length > 0 ? (await index.matching(filter, lookups, limit)).flat() : [];
}

function contrastsFor({ sort, kind, meant }: Unwanted, sought: Query): Contrast[] {
  const subject = sought.kind === 'code' ? '' : sought.meant;
  if (sort === 'people') return subject ? [PEOPLE, [`${subject} and a person`, subject]] : [PEOPLE];
  if (kind === 'code' || sought.kind === 'code') return [];
  const plain = subject || 'a photo';
  return [[sort === 'color' && subject ? `${meant} ${subject}` : `${plain} with ${meant}`, plain]];
}

/** Those of the images in which the model sees something ruled out. Undefined if it is away. */
export function seenToShow(
  { index, models }: Using<'index' | 'models'>,
  filter: IndexFilter,
  candidates: string[],
  read: ReadQuery,
): Promise<string[] | undefined> {
  const contrasts = thingsOf(read).flatMap((thing) => contrastsFor(thing, read.sought));
  const vectors = new Map<string, Float32Array>();

  async function fitBetter(ids: string[], caption: string, rival: string): Promise<string[]> {
    const [shown = [], other = []] = [vectors.get(caption), vectors.get(rival)];
    const difference = Float32Array.from(shown, (value, at) => value - (other[at] ?? 0));
    const length = Math.hypot(...difference);
    if (length === 0) return [];
    const direction = difference.map((value) => value / length);
    const batches = batchesOf(IDS_PER_FOLLOW_UP, ids).map((batch) =>
      index.nearest({ ...filter, ids: batch }, direction, batch.length),
    );
    return (await Promise.all(batches)).flat().flatMap(({ id, cosine }) => (cosine > 0 ? id : []));
  }

  async function showing([caption, ...rivals]: Contrast): Promise<string[]> {
    let ids = candidates;
    for (const rival of rivals) ids = await fitBetter(ids, caption, rival);
    return ids;
  }

  return unlessAway(async () => {
    const embedding = [...new Set(contrasts.flat())].map(async (caption) => {
      vectors.set(caption, await models.embedText(caption));
    });
    await Promise.all(embedding);
    return (await Promise.all(contrasts.map(showing))).flat();
  });
}
