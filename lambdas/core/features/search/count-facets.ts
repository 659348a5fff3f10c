import { FACETS, type Facet } from '#contract/filter-values';
import type { Filters } from '#contract/filters';
import { MAX_FACET_VALUES } from '#contract/limits';
import type { Using } from '#core/base/ports';
import type { IndexFilter } from '#core/base/ports/search-index';
import { requirePermission, type Caller } from '#core/library/access/caller';
import { resultCap } from '#core/library/access/scope';
import { indexFilter } from '#core/library/finding/index-filter';
import { settleCommas } from '#core/library/finding/settle-commas';
import { isTruncated, isWanted, offered } from './result-page';
import { rankByText } from './search-by-text';

type FacetCounts = Record<Facet, Record<string, number>>;

/** What is counted, as filters that no image passes two of. */
interface Counted {
  groups: Partial<IndexFilter>[];
  truncated: boolean;
}

const EVERYTHING: Counted = { groups: [{}], truncated: false };

/** The index can count those that hold every word, however many. The other matches are named. */
async function matchesOf(
  ports: Using<'table' | 'index' | 'models'>,
  caller: Caller,
  query: string,
  weaker: boolean,
  filters: Filters,
): Promise<Counted> {
  requirePermission(caller, 'search');
  const unfaceted = Object.entries(filters).filter(
    ([name]) => !FACETS.some((facet) => facet === name),
  );
  const ranking = await rankByText(ports, caller, query, Object.fromEntries(unfaceted));
  const { hits, crowd } = ranking;
  if (!crowd || resultCap(caller) < Infinity) {
    const ids = offered(caller, hits, weaker).map(({ id }) => id);
    return { groups: [{ ids }], truncated: isTruncated(caller, ranking, weaker) };
  }

  const { filter, lookup, beyond } = crowd;
  const ids = hits.filter((hit) => isWanted(hit, weaker)).map(({ id }) => id);
  const held = new Set((await ports.index.matching({ ...filter, ids }, [lookup], ids.length))[0]);
  const others = ids.filter((id) => !held.has(id));
  const holders = { holding: [lookup] };
  return {
    groups: others.length > 0 ? [holders, { ids: others }] : [holders],
    truncated: isWanted(beyond, weaker),
  };
}

function added(tallies: Record<string, number>[]): Record<string, number> {
  const sums = new Map<string, number>();
  for (const [value, count] of tallies.flatMap((tally) => Object.entries(tally)))
    sums.set(value, (sums.get(value) ?? 0) + count);
  return Object.fromEntries(sums);
}

/** A facet is counted without its own values, so its other options show what they would give. */
export async function countFacets(
  ports: Using<'table' | 'index' | 'models'>,
  caller: Caller,
  { q, weaker, ...asked }: Filters & { q?: string; weaker: boolean },
): Promise<{ facets: FacetCounts; truncated: boolean }> {
  const filters = await settleCommas(ports, caller, asked);
  const { groups, truncated } =
    q === undefined ? EVERYTHING : await matchesOf(ports, caller, q, weaker, filters);
  const counted = FACETS.map(async (facet) => {
    const filter = indexFilter(caller, { ...filters, [facet]: undefined });
    const field = facet === 'aspect_ratio' ? 'shape' : facet;
    const tallies = groups.map((group) =>
      ports.index.tally({ ...filter, ...group }, field, { limit: MAX_FACET_VALUES }),
    );
    return [facet, added(await Promise.all(tallies))];
  });
  return { facets: Object.fromEntries(await Promise.all(counted)) as FacetCounts, truncated };
}
