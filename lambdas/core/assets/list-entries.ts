import type { Using } from '../ports';
import type { IndexFilter, IndexPage, Listing } from '../ports/search-index';
import { listShelves } from './read-shelves';
import { archivedShelf, collectionShelf, shelvesCovering, withArchived } from './shelves';

const IDS_PER_READ = 1000;

/** The shelves that hold exactly what passes the filter, if there are such. */
function shelvesFor({ keywords, ranges, lacks }: IndexFilter): string[] | undefined {
  const { domain, collection, archived, ...others } = keywords;
  if (Object.keys({ ...others, ...ranges }).length > 0 || (domain && collection)) return undefined;
  const shelves = collection?.map(collectionShelf) ?? shelvesCovering(domain);
  if (archived) return shelves.map(archivedShelf);
  return lacks === 'archived' ? shelves : withArchived(shelves);
}

/** Everyday lists come from the table, because on AWS the index sleeps, lags and bills. */
export function listEntries(
  { table, index }: Using<'table' | 'index'>,
  filter: IndexFilter,
  page: IndexPage,
): Promise<Listing> {
  const shelves = page.by === 'id' ? shelvesFor(filter) : undefined;
  return shelves ? listShelves(table, filter.workspace, shelves, page) : index.list(filter, page);
}

/** The ids of all that pass the filter, oldest first, and just one more than `most` if there are. */
export async function listIds(
  ports: Using<'table' | 'index'>,
  filter: IndexFilter,
  most = Infinity,
): Promise<string[]> {
  const ids: string[] = [];
  for (;;) {
    const limit = Math.min(IDS_PER_READ, most + 1 - ids.length);
    const page = { by: 'id' as const, descending: false, offset: 0, limit, after: ids.at(-1) };
    const { entries } = await listEntries(ports, filter, page);
    ids.push(...entries.map(({ id }) => id));
    if (entries.length < limit || ids.length > most) return ids;
  }
}
