import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { FILTER_NAMES, type FilterName } from '../filter-names';
import { useLibraryQuery } from '../use-library-query';
import { FilterText } from './filter-text';

interface Props {
  name: FilterName;
  value: string;
  /** What a screen reader says that it does. */
  action?: string;
}

export function FilterChip({ name, value, action = 'Remove filter' }: Props): ReactNode {
  const { toggle } = useLibraryQuery();
  return (
    <button
      type="button"
      onClick={() => toggle(name, value)}
      className="flex h-7 max-w-[min(18rem,100%)] min-w-0 items-center gap-1 rounded-full bg-accent-wash pr-2 pl-3 text-xs font-medium text-accent hover:inset-ring hover:inset-ring-accent"
    >
      <span className="sr-only">{action} </span>
      <FilterText name={name} value={value} />
      <X className="size-3.5!" />
    </button>
  );
}

export function FilterChips(): ReactNode {
  const { values } = useLibraryQuery();
  return (
    <div
      role="group"
      aria-label="Active filters"
      className="flex max-h-25 flex-wrap gap-1.5 overflow-y-auto"
    >
      {FILTER_NAMES.flatMap((name) =>
        [values[name] ?? []]
          .flat()
          .map((value) => <FilterChip key={`${name} ${value}`} name={name} value={value} />),
      )}
    </div>
  );
}
