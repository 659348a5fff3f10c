import type { Match } from '#contract/match';
import type { AssetRecord } from '../assets/asset-record';
import { namesOf, partsOf } from './codes';
import type { Query } from './query';
import { searchedText } from './searched-text';
import { partsAsked } from './terms';

/** The fields that hold the query's words. Each word is put down to the first field that has it. */
function wordMatches(asset: AssetRecord, query: Query): Match[] {
  const left = new Map(query.words);
  const texts = searchedText(asset).sort((a, b) => Number(b.given) - Number(a.given));
  return texts.flatMap(({ field, stems }) => {
    const held = [...left].filter(([stem]) => stems.has(stem));
    for (const [stem] of held) left.delete(stem);
    return held.length > 0 ? { how: 'words', field, words: held.map(([, word]) => word) } : [];
  });
}

/** How an asset's text answers a query. */
export function textMatches(asset: AssetRecord, query: Query): Match[] {
  const name = namesOf(asset).find(({ code }) => code === query.name);
  if (name) return [{ how: 'exact', field: name.field, words: [] }];

  const byWords = wordMatches(asset, query);
  if (byWords.flatMap(({ words }) => words).length === query.words.size) return byWords;

  const asked = partsAsked(query);
  if (asked.length === 0) return byWords;
  const part = partsOf(asset).find((held) =>
    asked.some(({ field, code }) => field === held.field && held.code.startsWith(code)),
  );
  return part ? [{ how: 'partial', field: part.field, words: [] }] : byWords;
}
