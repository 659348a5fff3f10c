import { NO_DOMAIN } from '#contract/filter-values';
import type { Caller } from '../access/caller';
import { reaches } from '../access/domain-reach';
import type { Using } from '../ports';
import { readRows } from '../storage/read-rows';
import { partitions } from '../storage/row-keys';
import { domainOfShelf, type ShelfCounts } from './shelves';

interface DomainCounts {
  domains: { domain: string; count: number }[];
  withoutDomain: number;
}

export async function countDomains(
  { table }: Using<'table'>,
  caller: Caller,
): Promise<DomainCounts> {
  const rows = await readRows<ShelfCounts>(table, { pk: partitions.counts(caller.workspace) });
  const counts = rows.flatMap(({ sk, data: { images: count } }) => {
    const domain = domainOfShelf(sk);
    return domain !== undefined && count > 0 && reaches(caller, domain) ? [{ domain, count }] : [];
  });
  return {
    domains: counts.filter(({ domain }) => domain !== NO_DOMAIN),
    withoutDomain: counts.find(({ domain }) => domain === NO_DOMAIN)?.count ?? 0,
  };
}
