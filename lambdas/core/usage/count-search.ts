import type { SearchEvent } from '../ports/usage';
import { foldCase } from '../search/words';
import { rowKeys } from '../storage/row-keys';
import { dayOf, searchDays } from './days';
import { isHalfTyped, type Typed } from './half-typed';
import { score } from './leaderboard';
import type { Ledger } from './ledger';

const REMEMBERED_SEARCHES = 20;
const COUNTED_QUERY_LENGTH = 100;
export const AWAKE_SPAN_MS = 10 * 60 * 1000;

interface RecentSearch extends Typed {
  results: number;
  counted: boolean;
}

async function post(
  ledger: Ledger,
  { query: name, at, results }: RecentSearch,
  count: 1 | -1,
): Promise<void> {
  const day = await ledger.day(searchDays, dayOf(at));
  day.searches += count;
  score(day.queries, { name, count, amount: count * results });
  if (results === 0) score(day.fruitless, { name, count, amount: 0 });
}

/**
 * Counts a search at once, and takes back any that it shows to have been half typed. The outcome
 * does not depend on the order in which the events arrive.
 */
export async function countSearch(
  ledger: Ledger,
  { by, byKey, at, results, ...event }: SearchEvent,
): Promise<void> {
  const { awake } = await ledger.day(searchDays, dayOf(at));
  const span = Math.floor(at / AWAKE_SPAN_MS);
  if (!awake.includes(span)) awake.push(span);

  const recent = await ledger.open<RecentSearch[]>(
    rowKeys.recentSearches(ledger.workspace, by),
    () => [],
  );
  const query = Array.from(foldCase(event.query).replace(/\s+/g, ' '))
    .slice(0, COUNTED_QUERY_LENGTH)
    .join('');
  const counted = !recent.some((other) => isHalfTyped({ query, at }, other, byKey));
  const search = { query, at, results, counted };
  if (counted) await post(ledger, search, 1);

  for (const other of recent.filter(
    (earlier) => earlier.counted && isHalfTyped(earlier, search, byKey),
  )) {
    other.counted = false;
    await post(ledger, other, -1);
  }
  recent.unshift(search);
  recent.splice(REMEMBERED_SEARCHES);
}
