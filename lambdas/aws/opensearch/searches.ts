import {
  KEYWORD_FIELDS,
  NUMBER_FIELDS,
  type IndexFilter,
  type SearchIndex,
} from '#core/ports/search-index';

const HIGHEST_ID_FIRST = { id: 'desc' };

function clausesOf({ workspace, keywords, ranges }: IndexFilter): object[] {
  return [
    { term: { workspace } },
    ...KEYWORD_FIELDS.flatMap((field) => {
      const values = keywords[field];
      return values ? [{ terms: { [field]: values } }] : [];
    }),
    ...NUMBER_FIELDS.flatMap((field) => {
      const range = ranges[field];
      return range ? [{ range: { [field]: { gte: range.min, lte: range.max } } }] : [];
    }),
  ];
}

/** `search_after` starts a page anywhere, and leaves the total alone. */
export function pageSearch(filter: IndexFilter, size: number, before?: string): object {
  return {
    query: { bool: { filter: clausesOf(filter) } },
    sort: [HIGHEST_ID_FIRST],
    search_after: before === undefined ? undefined : [before],
    size,
    track_total_hits: true,
  };
}

/** Finds the last document that an offset skips. */
export function lastSkippedSearch(filter: IndexFilter, offset: number, before?: string): object {
  const earlier = before === undefined ? [] : [{ range: { id: { lt: before } } }];
  return {
    query: { bool: { filter: [...clausesOf(filter), ...earlier] } },
    sort: [HIGHEST_ID_FIRST],
    from: offset - 1,
    size: 1,
  };
}

/** A filter outside the knn clause would run after the neighbours are picked, from every workspace. */
export function nearestSearch(...[filter, vector, k]: Parameters<SearchIndex['nearest']>): object {
  return {
    query: {
      knn: { vector: { vector: [...vector], k, filter: { bool: { filter: clausesOf(filter) } } } },
    },
    size: k,
  };
}

/** A `match` has no syntax, so whatever a person typed is only ever words. */
export function wordSearch(
  ...[filter, { words, need }, size]: Parameters<SearchIndex['matching']>
): object {
  const match = { words: { query: words.join(' '), operator: need === 'all' ? 'and' : 'or' } };
  return {
    query: { bool: { must: { match }, filter: clausesOf(filter) } },
    sort: ['_score', HIGHEST_ID_FIRST],
    size,
  };
}
