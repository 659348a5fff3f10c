import type { ReactNode } from 'react';
import { useTitle } from '../../../ui/use-title';
import { useAssetList } from '../../assets/api/list-assets';
import { BacklogNotice } from '../../health/components/backlog-notice';
import { useLibraryQuery } from '../use-library-query';
import { useSelection } from '../use-selection';
import { FilterPanel } from './filter-panel';
import { Results } from './results';
import { StatusBar } from './status-bar';
import { Toolbar } from './toolbar';

export function LibraryScreen(): ReactNode {
  const { query } = useLibraryQuery();
  const list = useAssetList(query);
  const selection = useSelection(list.assets, JSON.stringify(query));
  useTitle(query.q ?? 'Assets');

  return (
    <div className="flex min-h-0 flex-1">
      <h1 className="sr-only">Assets</h1>
      <FilterPanel />
      <div className="@container flex min-w-0 flex-1 flex-col">
        <Toolbar />
        <BacklogNotice className="mx-4 mt-3 sm:mx-6" />
        <StatusBar query={query} list={list} selection={selection} />
        <Results list={list} selection={selection} />
      </div>
    </div>
  );
}
