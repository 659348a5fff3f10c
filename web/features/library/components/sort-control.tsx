import type { ReactNode } from 'react';
import { type Sort, SORTS } from '#contract/filter-values';
import { useLibraryQuery } from '../use-library-query';

const LABELS: Record<Sort, string> = {
  newest: 'Newest first',
  oldest: 'Oldest first',
  name: 'Name, A to Z',
  name_desc: 'Name, Z to A',
  largest: 'Largest first',
  smallest: 'Smallest first',
};

export function SortControl(): ReactNode {
  const { values, set } = useLibraryQuery();
  const { q, sort = 'newest' } = values;
  return (
    <select
      aria-label="Sort"
      disabled={Boolean(q)}
      value={sort}
      onChange={({ target }) => set('sort', target.value === 'newest' ? '' : target.value)}
      className="field w-32 px-2 text-[13px] disabled:text-muted"
    >
      {q ? (
        <option value={sort}>Best match</option>
      ) : (
        SORTS.map((option) => (
          <option key={option} value={option}>
            {LABELS[option]}
          </option>
        ))
      )}
    </select>
  );
}
