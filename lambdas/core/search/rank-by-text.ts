import type { Filters } from '#contract/filters';
import type { Match } from '#contract/match';
import type { Caller } from '../access/caller';
import { metadataOf, type AssetRecord } from '../assets/asset-record';
import { colorFit } from '../color/color-fit';
import type { Using } from '../ports';
import { textMatches } from './explain';
import { gatherEvidence } from './gather-evidence';
import { indexFilter } from './index-filter';
import { parseQuery, type Query } from './query';
import { readHits } from './read-hits';
import type { Ranking } from './result-page';
import { weigh, type Evidence } from './weigh';

/** This many leaders are read and weighed again. It is the same for every page, so that pages agree. */
const LEADERS = 50;

const BY_MEANING: Match = { how: 'meaning', field: null, words: [] };

/** What only the asset itself can tell: which of the words it holds, and how much of each colour. */
function lookCloser(image: Evidence, asset: AssetRecord, matches: Match[], query: Query): void {
  const held = matches.flatMap(({ words }) => words).length;
  // The palette of a product shot is the product's. That of a scene says little about a black dog in it.
  const palette = (metadataOf(asset).product_category && asset.picture?.palette) || [];
  image.wordsHeld = Math.max(image.wordsHeld, held);
  image.colorFit = query.colors.reduce((sum, color) => sum + colorFit(palette, color), 0);
}

export async function rankByText(
  ports: Using<'table' | 'index' | 'models'>,
  caller: Caller,
  text: string,
  filters: Filters,
): Promise<Ranking & { wordsOnly: boolean }> {
  const query = parseQuery(text);
  const { images, meaning } = await gatherEvidence(ports, indexFilter(caller, filters), query);
  const leastCloseness = meaning?.match ?? Infinity;

  const leaders = weigh([...images.values()], query, leastCloseness).slice(0, LEADERS);
  const read = await readHits(
    ports.table,
    caller,
    leaders.map(({ id }) => id),
  );
  const inText = new Map(read.map((asset) => [asset.id, textMatches(asset, query)]));
  for (const { id } of leaders) if (!inText.has(id)) images.delete(id);
  for (const asset of read) {
    const image = images.get(asset.id);
    if (image) lookCloser(image, asset, inText.get(asset.id) ?? [], query);
  }

  function explain(asset: AssetRecord): Match[] {
    const matches = inText.get(asset.id) ?? textMatches(asset, query);
    const image = images.get(asset.id);
    const isClose = query.kind !== 'code' && (image?.closeness ?? 0) >= leastCloseness;
    if (!isClose && matches.length > 0) return matches;
    const isNamed = image?.foundBy.has('exact') === true || image?.foundBy.has('given') === true;
    return isNamed ? [...matches, BY_MEANING] : [BY_MEANING, ...matches];
  }
  const hits = weigh([...images.values()], query, leastCloseness);
  return { hits, read, explain, wordsOnly: !meaning };
}
