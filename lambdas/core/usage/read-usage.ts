import type { Caller } from '../access/caller';
import { domainsInReach } from '../access/domain-reach';
import { countShelves } from '../assets/read-shelves';
import { EVERYTHING, withArchived } from '../assets/shelves';
import type { Table } from '../ports/table';
import { PublicError } from '../public-error';
import { apiDays, cdnDays, lastDays, libraryDays, searchDays, type DailySeries } from './days';
import { leaders } from './leaderboard';

const TOP_SEARCHES = 10;

type DayOf<Series> = Series extends DailySeries<infer Day> ? Day : never;

export interface UsageDay {
  date: string;
  uploads: number;
  /** The library at the day's end. */
  images: number;
  bytes: number;
  api: DayOf<typeof apiDays>;
  search: DayOf<typeof searchDays>;
  cdn: DayOf<typeof cdnDays>;
}

/** Queries and image names are not kept by domain, so they cannot be narrowed to some. */
export function requireWholeWorkspace(caller: Caller): void {
  if (!domainsInReach(caller)) return;
  const message =
    'These figures cover the whole workspace, and this API key is limited to some domains.';
  throw new PublicError('FORBIDDEN', message);
}

/** Oldest first, ending with today. */
export async function readUsage(
  table: Table,
  workspace: string,
  count: number,
): Promise<UsageDay[]> {
  const dates = lastDays(count);
  const [size, library, api, search, cdn] = await Promise.all([
    countShelves(table, workspace, withArchived([EVERYTHING])),
    libraryDays.read(table, workspace, dates),
    apiDays.read(table, workspace, dates),
    searchDays.read(table, workspace, dates),
    cdnDays.read(table, workspace, dates),
  ]);
  return dates.map((date, n) => {
    const later = library.slice(n + 1);
    return {
      date,
      uploads: library[n]?.uploads ?? 0,
      images: later.reduce((images, day) => images - day.images, size.images),
      bytes: later.reduce((bytes, day) => bytes - day.bytes, size.bytes),
      api: api[n] ?? apiDays.blank(),
      search: search[n] ?? searchDays.blank(),
      cdn: cdn[n] ?? cdnDays.blank(),
    };
  });
}

export function topSearches(
  days: UsageDay[],
): { query: string; count: number; avgResults: number }[] {
  return leaders(days.map(({ search }) => search.queries))
    .slice(0, TOP_SEARCHES)
    .map(({ name, count, amount }) => ({
      query: name,
      count,
      avgResults: Math.round((10 * amount) / count) / 10,
    }));
}
