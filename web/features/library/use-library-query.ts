import { useMemo } from 'react';
import { useSearchParams } from 'react-router';
import type { AssetQuery } from '../assets/api/fetch-asset-page';
import { pictureNamed } from '../assets/api/query-pictures';
import { FILTER_NAMES, type FilterName } from './filter-names';

const OF_ONE_SEARCH = ['q', 'picture', 'weaker'];

const NAMES = ['q', 'picture', 'weaker', 'sort', 'folder', 'subfolders', ...FILTER_NAMES] as const;

type Name = (typeof NAMES)[number];
export type LibraryValues = Partial<Record<Name, string>>;

export interface LibraryQuery {
  values: LibraryValues;
  /** The same values. The server judges them, since anyone can edit an address. */
  query: AssetQuery;
  filterCount: number;
  /** An empty value clears it. */
  set: (name: Name, value: string) => void;
  /** As `set`, but a run of edits makes one step of the history. */
  type: (name: Name, value: string) => void;
  /** Several at once, as one step of the history. */
  setAll: (changes: LibraryValues) => void;
  clear: (names: readonly FilterName[]) => void;
}

/** The router renders a navigation late, so a quick second change would undo the first. */
const latestParams = () => new URLSearchParams(location.search);

/** The search, the sort and the filters, which live in the URL. */
export function useLibraryQuery(): LibraryQuery {
  const [params, setParams] = useSearchParams();
  const values = useMemo(() => {
    const entries = NAMES.map((name) => [name, params.get(name)?.trim()] as const);
    // A picture does not outlast a reload.
    const held = entries.filter(([name, value]) =>
      name === 'picture' ? pictureNamed(value) : value,
    );
    return Object.fromEntries(held);
  }, [params]);

  function change(changes: LibraryValues, replace = false) {
    const next = latestParams();
    if ('q' in changes || 'picture' in changes) for (const last of OF_ONE_SEARCH) next.delete(last);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParams(next, { replace });
  }

  return {
    values,
    query: values,
    filterCount: FILTER_NAMES.filter((name) => values[name]).length,
    set: (name, value) => change({ [name]: value }),
    type: (name, value) => change({ [name]: value }, Boolean(value && values[name])),
    setAll: (changes) => change(changes),
    clear: (names) => change(Object.fromEntries(names.map((name) => [name, '']))),
  };
}
