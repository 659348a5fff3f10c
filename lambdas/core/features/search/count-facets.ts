import { FACETS, type Facet } from '#contract/filter-values';
import type { Filters } from '#contract/filters';
import { MAX_FACET_VALUES } from '#contract/limits';
import type { Using } from '#core/base/ports';
import { requirePermission, type Caller } from '#core/library/access/caller';
import { indexFilter } from '#core/library/finding/index-filter';
import { settleCommas } from '#core/library/finding/settle-commas';
import { offered } from './result-page';
import { rankByText } from './search-by-text';

type FacetCounts = Record<Facet, Record<string, number>>;

async function matchingIds(
  ports: Using<'table' | 'index' | 'models'>,
  caller: Caller,
  query: string,
  weaker: boolean,
  filters: Filters,
): Promise<string[]> {
  requirePermission(caller, 'search');
  const unfaceted = Object.entries(filters).filter(
    ([name]) => !FACETS.some((facet) => facet === name),
  );
  const { hits } = await rankByText(ports, caller, query, Object.fromEntries(unfaceted));
  return offered(caller, hits, weaker).map(({ id }) => id);
}

/** A facet is counted without its own values, so its other options show what they would give. */
export async function countFacets(
  ports: Using<'table' | 'index' | 'models'>,
  caller: Caller,
  { q, weaker, ...asked }: Filters & { q?: string; weaker: boolean },
): Promise<FacetCounts> {
  const filters = await settleCommas(ports, caller, asked);
  const ids = q === undefined ? undefined : await matchingIds(ports, caller, q, weaker, filters);
  const counted = FACETS.map(async (facet) => {
    const filter = { ...indexFilter(caller, { ...filters, [facet]: undefined }), ids };
    const field = facet === 'aspect_ratio' ? 'shape' : facet;
    return [facet, await ports.index.tally(filter, field, { limit: MAX_FACET_VALUES })];
  });
  return Object.fromEntries(await Promise.all(counted)) as FacetCounts;
}
