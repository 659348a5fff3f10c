import type { Using } from '#core/base/ports';
import type { IndexFilter, TermQuery } from '#core/base/ports/search-index';
import { batchesOf } from '#core/base/storage/writes';
import { soughtWords } from '#core/base/terms';
import { stemOf, wordsOf } from '#core/base/words';
import type { Scope } from '#core/library/access/scope';
import { metadataOf, type AssetRecord } from '#core/library/assets/asset-record';
import { readAssets } from '#core/library/assets/read-assets';
import { IDS_PER_FOLLOW_UP, LEADERS, unlessAway } from './gather-evidence';
import { termsOf } from './lookups';
import type { Query } from './query';
import type { Negation, ReadQuery, Unwanted } from './read-query';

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

/** What finds the images whose text names something that is ruled out. */
export function unwantedTerms(negations: Negation[]): TermQuery[] {
  return negations
    .flatMap(({ things }) => things)
    .map(({ sort, words }) =>
      sort === 'people' ? [['people', 'person'].map(stemOf)] : termsOf(words.values()),
    )
    .filter((terms) => terms.length > 0)
    .map((terms) => ({ field: 'word', terms, need: 'all' }));
}

function contrastsFor({ sort, kind, meant }: Unwanted, sought: Query): Contrast[] {
  if (kind === 'code') return [];
  const subject = sought.kind === 'code' || !sought.meant ? undefined : sought.meant;
  const plain = subject ?? 'a photo';
  if (sort === 'people') return subject ? [PEOPLE, [`${subject} and a person`, subject]] : [PEOPLE];
  return [[sort === 'color' && subject ? `${meant} ${subject}` : `${plain} with ${meant}`, plain]];
}

async function showing(
  { index, models }: Using<'index' | 'models'>,
  filter: IndexFilter,
  candidates: string[],
  [caption, ...rivals]: Contrast,
): Promise<string[]> {
  const shown = await models.embedText(caption);
  let ids = candidates;
  for (const rival of rivals) {
    const other = await models.embedText(rival);
    const difference = shown.map((value, at) => value - (other[at] ?? 0));
    const length = Math.hypot(...difference);
    if (length === 0) return [];
    const direction = difference.map((value) => value / length);
    const batches = batchesOf(IDS_PER_FOLLOW_UP, ids).map((batch) =>
      index.nearest({ ...filter, ids: batch }, direction, batch.length),
    );
    ids = (await Promise.all(batches)).flat().flatMap(({ id, cosine }) => (cosine > 0 ? id : []));
  }
  return ids;
}

/** Those of the images in which the model sees something ruled out. Undefined if it is away. */
export function seenToShow(
  ports: Using<'index' | 'models'>,
  filter: IndexFilter,
  ids: string[],
  { sought, negations }: ReadQuery,
): Promise<string[] | undefined> {
  const contrasts = negations.flatMap(({ things }) =>
    things.flatMap((thing) => contrastsFor(thing, sought)),
  );
  return unlessAway(async () => {
    const found = contrasts.map((contrast) => showing(ports, filter, ids, contrast));
    return (await Promise.all(found)).flat();
  });
}

function says(asset: AssetRecord, phrase: string): boolean {
  const spaced = (text: string): string => ` ${wordsOf(text).join(' ')} `;
  return spaced(JSON.stringify([metadataOf(asset), asset.file])).includes(spaced(phrase));
}

/** An image called "Jacket without hood" names a hood, and is the very one that is asked for. */
export async function saidToLack(
  { index, table }: Using<'index' | 'table'>,
  scope: Scope,
  filter: IndexFilter,
  { sought, negations }: ReadQuery,
): Promise<string[]> {
  const phrases = negations.flatMap(({ phrase }) => phrase ?? []);
  if (phrases.length === 0) return [];
  const words = soughtWords(phrases.join(' ')).filter(({ weight }) => weight !== 'filler');
  const terms = termsOf([...sought.words.values(), ...words]);
  const without = unwantedTerms(negations.filter(({ phrase }) => !phrase));
  const lookup: TermQuery = { field: 'word', terms, need: 'all' };
  const [ids = []] = await index.matching({ ...filter, without }, [lookup], LEADERS);
  const assets = await readAssets(table, scope, ids);
  return assets
    .filter((asset) => phrases.every((phrase) => says(asset, phrase)))
    .map(({ id }) => id);
}
