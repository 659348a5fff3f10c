import type { ActorName } from '#contract/actor';
import { NO_DOMAIN } from '#contract/filter-values';
import type { Filters } from '#contract/filters';
import { MAX_FOLDERS_LISTED } from '#contract/limits';
import type { Using } from '#core/base/ports';
import { readRows, startingWith } from '#core/base/storage/reads';
import { partitions } from '#core/base/storage/row-keys';
import { foldCase } from '#core/base/words';
import { presentActor } from '#core/library/access/actor';
import type { Caller } from '#core/library/access/caller';
import { sees, seesAll } from '#core/library/access/scope';
import { segmentsOf } from '#core/library/assets/file-names';
import { DOMAIN_PREFIX, type ListingCounts } from '#core/library/assets/listings';
import { readUploaders } from '#core/library/assets/uploaders';
import { subfolderPrefix } from '#core/library/finding/folder-keys';
import { keyword } from '#core/library/finding/index-document';
import { indexFilter } from '#core/library/finding/index-filter';

interface DomainCounts {
  domains: { domain: string; count: number }[];
  withoutDomain: number;
}

export async function countDomains(
  { table }: Using<'table'>,
  caller: Caller,
): Promise<DomainCounts> {
  const rows = await readRows<ListingCounts>(table, {
    pk: partitions.counts(caller.workspace),
    between: startingWith(DOMAIN_PREFIX),
  });
  const counts = rows
    .map(({ sk, data }) => ({ domain: sk.slice(DOMAIN_PREFIX.length), count: data.images }))
    .filter(({ domain, count }) => count > 0 && sees(caller, domain));
  return {
    domains: counts.filter(({ domain }) => domain !== NO_DOMAIN),
    withoutDomain: counts.find(({ domain }) => domain === NO_DOMAIN)?.count ?? 0,
  };
}

const byName = new Intl.Collator('en', { numeric: true });

export async function listFolders(
  { index }: Using<'index'>,
  caller: Caller,
  filters: Filters,
): Promise<{ folders: { name: string; path: string; count: number }[]; truncated: boolean }> {
  const parents = segmentsOf(filters.folder ?? '');
  const prefix = subfolderPrefix(parents);
  const wanted = { prefix, limit: MAX_FOLDERS_LISTED + 1 };
  const counts = await index.tally(indexFilter(caller, filters), 'folder', wanted);
  const fullestFirst = Object.entries(counts).sort(([, a], [, b]) => b - a);
  const folders = fullestFirst
    .slice(0, MAX_FOLDERS_LISTED)
    .map(([key, count]) => {
      const name = key.slice(prefix.length);
      return { name, path: [...parents, name].join('/'), count };
    })
    .sort((a, b) => byName.compare(a.name, b.name));
  return { folders, truncated: fullestFirst.length > folders.length };
}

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

/** Whoever has uploaded only what is hidden is hidden too. A key for some domains knows of itself alone. */
export async function listUploaders(
  { table, index }: Using<'table' | 'index'>,
  caller: Caller,
): Promise<ActorName[]> {
  const uploaders = (await readUploaders(table, caller.workspace)).map(presentActor);
  if (seesAll(caller) || uploaders.length === 0) return uploaders;
  const isOutsider = caller.kind === 'key' && caller.permissions.domains;
  const everything = indexFilter(caller, { archived: 'any' });
  const counts = isOutsider
    ? {}
    : await index.tally(everything, 'uploaded_by', { limit: uploaders.length });
  return uploaders.filter(({ id }) => id === caller.id || keyword('uploaded_by', id) in counts);
}
