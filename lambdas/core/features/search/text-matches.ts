import type { Match } from '#contract/match';
import type { AssetRecord } from '#core/library/assets/asset-record';
import { namesOf, partsOf } from '#core/library/finding/codes';
import { searchedText } from '#core/library/finding/searched-text';
import { partsAsked } from './lookups';
import type { Query } from './query';

/** The fields that hold the query's words. Each word is put down to the first field that has it. */
function wordMatches(asset: AssetRecord, query: Query): Match[] {
  const left = new Set(query.words.values());
  const texts = searchedText(asset).sort((a, b) => Number(b.given) - Number(a.given));
  return texts.flatMap(({ field, terms }) => {
    const held = [...left].filter((sought) =>
      sought.terms.every((choices) => choices.some((term) => terms.has(term))),
    );
    for (const sought of held) left.delete(sought);
    return held.length > 0 ? { how: 'words', field, words: held.map(({ word }) => word) } : [];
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
