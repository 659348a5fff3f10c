import { NO_DOMAIN } from '#contract/filter-values';
import type { Caller } from '../access/caller';
import { reaches } from '../access/domain-reach';
import type { Using } from '../ports';
import { startingWith } from '../storage/read-page';
import { readRows } from '../storage/read-rows';
import { partitions } from '../storage/row-keys';
import { DOMAIN_PREFIX, type ShelfCounts } from './shelves';

interface DomainCounts {
  domains: { domain: string; count: number }[];
  withoutDomain: number;
}

export async function countDomains(
  { table }: Using<'table'>,
  caller: Caller,
): Promise<DomainCounts> {
  const rows = await readRows<ShelfCounts>(table, {
    pk: partitions.counts(caller.workspace),
    between: startingWith(DOMAIN_PREFIX),
  });
  const counts = rows
    .map(({ sk, data }) => ({ domain: sk.slice(DOMAIN_PREFIX.length), count: data.images }))
    .filter(({ domain, count }) => count > 0 && reaches(caller, domain));
  return {
    domains: counts.filter(({ domain }) => domain !== NO_DOMAIN),
    withoutDomain: counts.find(({ domain }) => domain === NO_DOMAIN)?.count ?? 0,
  };
}
