import type { Caller } from '../access/caller';
import type { Using } from '../ports';
import { indexFilter } from '../search/index-filter';
import { foldCase } from '../search/words';

export async function listTags(
  { index }: Using<'index'>,
  caller: Caller,
  prefix?: string,
): Promise<{ tag: string; count: number }[]> {
  const wanted = { prefix: prefix && foldCase(prefix) };
  return Object.entries(await index.tally(indexFilter(caller), 'tag', wanted))
    .map(([tag, count]) => ({ tag, count }))
    .sort((a, b) => b.count - a.count || a.tag.localeCompare(b.tag));
}
