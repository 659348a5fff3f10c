import type { Filters } from '#contract/filters';
import type { Match } from '#contract/match';
import type { Using } from '#core/base/ports';
import type { IndexFilter } from '#core/base/ports/search-index';
import { doneNowBy } from '#core/features/usage/count-usage';
import type { Caller } from '#core/library/access/caller';
import type { Scope } from '#core/library/access/scope';
import type { AssetRecord } from '#core/library/assets/asset-record';
import { readAssets } from '#core/library/assets/read-assets';
import { namesOf, partsOf } from '#core/library/finding/codes';
import { indexFilter } from '#core/library/finding/index-filter';
import { searchedText } from '#core/library/finding/searched-text';
import { settleCommas } from '#core/library/finding/settle-commas';
import type { Evidence } from './evidence';
import { gatherEvidence, LEADERS, SEARCH_DEPTH } from './gather-evidence';
import { HOLD_EVERY_WORD, partsAsked, type Lookup } from './lookups';
import { parseQuery, type Query } from './query';
import {
  inOrder,
  resultPage,
  type Hit,
  type Paging,
  type Ranking,
  type ResultPage,
} from './result-page';
import { judgeAmong, weigh } from './weigh';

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
function textMatches(asset: AssetRecord, query: Query): Match[] {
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

const BY_MEANING: Match = { how: 'meaning', field: null, words: [] };

interface TextRanking extends Ranking {
  wordsOnly: boolean;
  /** When more hold every word than were ranked: what finds them all, and `beyond` for the rest. */
  crowd?: { filter: IndexFilter; lookup: Lookup; beyond?: Hit };
}

export async function rankByText(
  ports: Using<'table' | 'index' | 'models'>,
  scope: Scope,
  text: string,
  filters: Filters,
  depth = SEARCH_DEPTH,
): Promise<TextRanking> {
  const query = parseQuery(text);
  const filter = indexFilter(scope, await settleCommas(ports, scope, filters));
  const { book, meaning, beyond, full } = await gatherEvidence(ports, filter, query, depth);
  const { images } = book;
  const leastCloseness = meaning?.match ?? Infinity;

  const leaders = weigh([...images.values()], query, leastCloseness).slice(0, LEADERS);
  const read = await readAssets(
    ports.table,
    scope,
    leaders.map(({ id }) => id),
  );
  const inText = new Map(read.map((asset) => [asset.id, textMatches(asset, query)]));
  for (const { id } of leaders) if (!inText.has(id)) images.delete(id);
  for (const asset of read) book.noteRead(asset, inText.get(asset.id) ?? []);

  function explain(asset: AssetRecord): Match[] {
    const matches = inText.get(asset.id) ?? textMatches(asset, query);
    const image = images.get(asset.id);
    const isClose = query.kind !== 'code' && (image?.closeness ?? 0) >= leastCloseness;
    if (!isClose && matches.length > 0) return matches;
    const isNamed = image?.foundBy.has('exact') === true || image?.foundBy.has('given') === true;
    return isNamed ? [...matches, BY_MEANING] : [BY_MEANING, ...matches];
  }
  const known = [...images.values()];
  const judge = judgeAmong(known, query, leastCloseness);
  const hits = inOrder(known.map(judge));
  const bestOf = (unranked: Evidence[]): Hit | undefined => inOrder(unranked.map(judge))[0];
  const lookup = full.find(({ shows }) => shows === (query.kind === 'code' ? 'given' : 'all'));
  const others = beyond.filter(({ foundBy }) => !HOLD_EVERY_WORD.some((by) => foundBy.has(by)));
  const crowd = lookup && { filter, lookup, beyond: bestOf(others) };
  return { hits, beyond: bestOf(beyond), crowd, read, explain, wordsOnly: !meaning };
}

interface SearchRequest extends Filters, Paging {
  q: string;
  background: boolean;
}

export async function searchAssets(
  ports: Using<'table' | 'index' | 'models' | 'usage'>,
  caller: Caller,
  { q, top_k, offset, weaker, background, ...filters }: SearchRequest,
): Promise<ResultPage & { wordsOnly: boolean }> {
  const depth = { ...SEARCH_DEPTH, ordered: offset + top_k };
  const ranking = await rankByText(ports, caller, q, filters, depth);
  const page = await resultPage(ports.table, caller, ranking, { top_k, offset, weaker });
  if (offset === 0 && !background) {
    const search = { query: q, results: page.total, domains: caller.domains };
    ports.usage.record({ ...doneNowBy(caller), kind: 'search', ...search });
  }
  return { ...page, wordsOnly: ranking.wordsOnly };
}
