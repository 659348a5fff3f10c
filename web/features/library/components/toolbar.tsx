import { LayoutGrid, List } from 'lucide-react';
import type { ReactNode } from 'react';
import { SegmentedControl } from '../../../ui/segmented-control';
import { useStore } from '../../../ui/store';
import { gridSize, viewMode } from '../preferences';
import { FilterToggle } from './filter-panel';
import { SearchBox } from './search-box';
import { SortControl } from './sort-control';

const VIEWS = [
  { value: 'grid', label: 'Grid view', icon: LayoutGrid },
  { value: 'list', label: 'List view', icon: List },
] as const;

const SIZES = [
  { value: 'small', label: 'Small' },
  { value: 'medium', label: 'Medium' },
  { value: 'large', label: 'Large' },
] as const;

export function Toolbar(): ReactNode {
  const view = useStore(viewMode);
  const size = useStore(gridSize);
  return (
    <div className="flex flex-wrap items-center gap-2 px-4 pt-4 sm:px-6">
      <SearchBox />
      <SortControl />
      <FilterToggle />
      {view === 'grid' && (
        <SegmentedControl label="Size" options={SIZES} value={size} onChange={gridSize.set} />
      )}
      <SegmentedControl label="View" options={VIEWS} value={view} onChange={viewMode.set} />
    </div>
  );
}
