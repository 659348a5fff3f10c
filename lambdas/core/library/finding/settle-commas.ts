import { TEXT_FILTERS } from '#contract/filter-values';
import type { Filters } from '#contract/filters';
import type { Using } from '#core/base/ports';
import { sees, type Scope } from '#core/library/access/scope';
import { countListings, listingsCovering, withArchived } from '#core/library/assets/listings';
import { indexFilter } from './index-filter';

const ONE = { by: 'id', descending: true, offset: 0, limit: 1 } as const;

async function isInUse(
  { table, index }: Using<'table' | 'index'>,
  scope: Scope,
  name: (typeof TEXT_FILTERS)[number],
  value: string,
): Promise<boolean> {
  // A list by domain must not wake the index.
  if (name === 'domain') {
    const listings = withArchived(listingsCovering([value]));
    return sees(scope, value) && (await countListings(table, scope.workspace, listings)).images > 0;
  }
  const filter = indexFilter(scope, { [name]: [value], archived: 'any' });
  return (await index.list(filter, ONE)).total > 0;
}

/** `tag=a,b` means the one tag "a,b" if an image that the scope sees has it, and otherwise two. */
export async function settleCommas(
  ports: Using<'table' | 'index'>,
  scope: Scope,
  filters: Filters = {},
): Promise<Filters> {
  let settled = filters;
  for (const name of TEXT_FILTERS) {
    const given = filters[name];
    if (typeof given !== 'string' || !given.includes(',')) continue;
    if (await isInUse(ports, scope, name, given)) settled = { ...settled, [name]: [given] };
  }
  return settled;
}

/** A job must not act on Paris and on France once the last image tagged "Paris, France" has gone. */
export function keepCommas(filters: Filters = {}): Filters {
  const given = TEXT_FILTERS.flatMap((name) =>
    filters[name] === undefined ? [] : [[name, [filters[name]].flat()]],
  );
  return { ...filters, ...(Object.fromEntries(given) as Filters) };
}
