import { useMemo } from 'react';
import { useSearchParams } from 'react-router';
import type { AssetQuery } from '../assets/api/fetch-asset-page';
import { pictureNamed } from '../assets/api/query-pictures';

const FILTER_NAMES = [
  'shot_type',
  'usage_type',
  'content_type',
  'aspect_ratio',
  'color',
  'domain',
  'product_sku',
  'product_category',
] as const;

const OF_ONE_SEARCH = ['q', 'picture', 'weaker'];

export type FilterName = (typeof FILTER_NAMES)[number];
type Name = FilterName | 'q' | 'picture' | 'weaker' | 'sort';

export interface LibraryQuery {
  values: Partial<Record<Name, string>>;
  /** The same values. The server judges them, since anyone can edit an address. */
  query: AssetQuery;
  filterCount: number;
  /** An empty value clears it. */
  set: (name: Name, value: string) => void;
  /** As `set`, but a run of edits makes one step of the history. */
  type: (name: Name, value: string) => void;
  clearFilters: () => void;
}

/** The router renders a navigation late, so a quick second change would undo the first. */
const latestParams = () => new URLSearchParams(location.search);

/** The search, the sort and the filters, which live in the URL. */
export function useLibraryQuery(): LibraryQuery {
  const [params, setParams] = useSearchParams();
  const values = useMemo(() => {
    const entries = ['q', 'picture', 'weaker', 'sort', ...FILTER_NAMES].map(
      (name) => [name, params.get(name)?.trim()] as const,
    );
    // A picture does not outlast a reload.
    const held = entries.filter(([name, value]) =>
      name === 'picture' ? pictureNamed(value) : value,
    );
    return Object.fromEntries(held);
  }, [params]);

  function change(name: Name, value: string, replace: boolean) {
    const next = latestParams();
    if (name === 'q' || name === 'picture') for (const last of OF_ONE_SEARCH) next.delete(last);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace });
  }

  function clearFilters() {
    const next = latestParams();
    for (const name of FILTER_NAMES) next.delete(name);
    setParams(next);
  }

  return {
    values,
    query: values,
    filterCount: FILTER_NAMES.filter((name) => values[name]).length,
    set: (name, value) => change(name, value, false),
    type: (name, value) => change(name, value, Boolean(value && values[name])),
    clearFilters,
  };
}
