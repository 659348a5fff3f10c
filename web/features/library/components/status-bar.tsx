import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { MAX_SEARCH_MATCHES } from '#contract/limits';
import { Button } from '../../../ui/button';
import { countOf, formatCount } from '../../../ui/format';
import { Spinner } from '../../../ui/spinner';
import { toast } from '../../../ui/toasts';
import { useShortcuts } from '../../../ui/use-shortcuts';
import type { AssetQuery } from '../../assets/api/fetch-asset-page';
import type { AssetList } from '../../assets/api/list-assets';
import { DeleteDialog } from '../../assets/components/delete-dialog';
import { useSelectEveryMatch } from '../api/select-every-match';
import type { Selection } from '../use-selection';
import { WeakerToggle } from './weaker-toggle';

interface Props {
  query: AssetQuery;
  list: AssetList;
  selection: Selection;
}

function Summary({ query, list }: Omit<Props, 'selection'>) {
  const { assets, passed, total, weakerTotal, wordsOnly, warming, request } = list;
  const waiting = request.isPending || request.isPlaceholderData;

  function text() {
    if (warming) return 'Search is warming up...';
    if (waiting) return 'Loading assets...';
    if (!request.data) return null;
    const real = query.weaker ? total - weakerTotal : total;
    const found = formatCount(real) + (real === MAX_SEARCH_MATCHES ? '+' : '');
    if (query.picture) return `Found ${found} results like your picture`;
    if (query.q) return `Found ${found} results for "${query.q}"`;
    return `${formatCount(passed + assets.length)} of ${formatCount(total)} assets`;
  }

  return (
    <p role="status" className="flex min-w-0 flex-1 items-center gap-2 text-muted">
      {(waiting || warming) && <Spinner />}
      <span className="truncate">{text()}</span>
      {wordsOnly && !waiting && (
        <span className="truncate">by words alone: the search model is away</span>
      )}
    </p>
  );
}

function SelectAll({ query, list, selection }: Props) {
  const { start, cancel, found } = useSelectEveryMatch(query, list, selection.replace);
  if (found !== null) {
    return (
      <Button variant="ghost" size="small" onClick={cancel}>
        <Spinner />
        Stop selecting ({formatCount(found)} of {formatCount(list.total)})
      </Button>
    );
  }
  const all = selection.ids.size >= list.total;
  return (
    <Button variant="ghost" size="small" onClick={all ? () => selection.replace([]) : start}>
      {all ? 'Deselect all' : `Select all ${formatCount(list.total)}`}
    </Button>
  );
}

export function StatusBar({ query, list, selection }: Props): ReactNode {
  const [confirming, setConfirming] = useState(false);
  const count = selection.ids.size;
  const clear = () => selection.replace([]);
  const confirm = () => setConfirming(true);
  useShortcuts(count > 0 ? { Escape: clear, Delete: confirm, Backspace: confirm } : {});

  function onDeleted(deleted: ReadonlySet<string>) {
    selection.replace([...selection.ids].filter((id) => !deleted.has(id)));
    toast(`Deleted ${countOf(deleted.size, 'asset')}`);
  }

  return (
    <div className="flex h-12 shrink-0 items-center gap-1 px-4 text-[13px] sm:px-6">
      <div className={count > 0 ? 'hidden @2xl:contents' : 'contents'}>
        <Summary query={query} list={list} />
        {list.assets.length > 0 && <WeakerToggle count={list.weakerTotal} quiet />}
      </div>
      {count > 0 && (
        <p className="mr-auto font-medium whitespace-nowrap @2xl:px-2">
          {formatCount(count)} selected
        </p>
      )}
      {list.assets.length > 0 && !list.request.isPlaceholderData && (
        <SelectAll query={query} list={list} selection={selection} />
      )}
      {count > 0 && (
        <>
          <Button variant="ghost" size="small" onClick={clear}>
            Clear
          </Button>
          <Button size="small" onClick={confirm} className="text-danger">
            <Trash2 className="hidden size-3.5 sm:block" />
            Delete
          </Button>
        </>
      )}
      {confirming && count > 0 && (
        <DeleteDialog
          title={`Delete ${formatCount(count)} asset(s)?`}
          ids={[...selection.ids]}
          onDeleted={onDeleted}
          onClose={() => setConfirming(false)}
        />
      )}
    </div>
  );
}
