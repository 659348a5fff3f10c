import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { factsOf } from '#contract/job-kinds';
import type { Job, JobItem } from '#sdk/types';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { formatCount } from '../../../ui/format';
import { LoadError } from '../../../ui/load-error';
import { SegmentedControl } from '../../../ui/segmented-control';
import { Spinner } from '../../../ui/spinner';
import { ChangeList } from '../../edit/components/change-list';
import { useJobItems } from '../api/list-job-items';

interface ItemProps {
  job: Job;
  item: JobItem;
  onLeave?: () => void;
}

function ReportItem({ job, item, onLeave }: ItemProps): ReactNode {
  const { outcome, row, image_id, name, message, changes } = item;
  const isRemoved = (factsOf(job).removes ?? job.undoes === 'url_import') && outcome === 'changed';
  // A dry run's screen holds a sheet that leaving would lose.
  const target = job.dry_run ? '_blank' : undefined;
  return (
    <li className="grid gap-x-4 gap-y-1 px-3 py-2.5 text-[13px] sm:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]">
      <p className="flex items-baseline gap-2 wrap-anywhere">
        {row !== null && (
          <span className="min-w-13 shrink-0 text-muted tabular-nums">Row {row}</span>
        )}
        {image_id && !isRemoved ? (
          <Link
            to={`/assets/${image_id}`}
            target={target}
            onClick={onLeave}
            className="rounded-sm font-medium hover:underline"
          >
            {name ?? image_id}
          </Link>
        ) : (
          <span className="font-medium">{name}</span>
        )}
      </p>
      <div className="min-w-0 space-y-1">
        {outcome !== 'changed' && (
          <p className="flex items-start gap-2 wrap-anywhere">
            <span className="flex shrink-0">
              {outcome === 'failed' ? (
                <Badge tone="danger">Error</Badge>
              ) : (
                <Badge tone="warning">Skipped</Badge>
              )}
            </span>
            {message}
          </p>
        )}
        {outcome === 'changed' && message && <p className="wrap-anywhere">{message}</p>}
        {changes.length > 0 && <ChangeList changes={changes} />}
      </div>
    </li>
  );
}

type Outcome = JobItem['outcome'];

const TABS: [Outcome, string][] = [
  ['failed', 'Errors'],
  ['skipped', 'Skipped'],
  ['changed', 'Changes'],
];

interface Props {
  job: Job;
  /** Called when a link in it is followed. */
  onLeave?: () => void;
}

/** What an ended job failed on, skipped and changed, in that order. */
export function JobReport({ job, onLeave }: Props): ReactNode {
  const [shown, setShown] = useState<Outcome | 'all'>('all');
  const items = useJobItems(job, shown === 'all' ? undefined : shown);
  const tabs = TABS.filter(([outcome]) => job.counts[outcome] > 0).map(([value, label]) => ({
    value,
    label: `${label} ${formatCount(job.counts[value])}`,
  }));

  return (
    <div className="space-y-3">
      {tabs.length > 1 && (
        <SegmentedControl<Outcome | 'all'>
          label="Show"
          options={[{ value: 'all', label: 'All' }, ...tabs]}
          value={shown}
          onChange={setShown}
        />
      )}
      {items.isPending && (
        <p role="status" className="flex h-20 items-center justify-center gap-2 text-muted">
          <Spinner />
          Loading the report...
        </p>
      )}
      {items.data && (
        <ul aria-label="Report" className="divide-y rounded-xl border empty:hidden">
          {items.data.map((item, index) => (
            <ReportItem key={index} job={job} item={item} onLeave={onLeave} />
          ))}
        </ul>
      )}
      {items.error && <LoadError error={items.error} retry={items.refetch} />}
      {items.hasNextPage && (
        <Button disabled={items.isFetching} onClick={() => void items.fetchNextPage()}>
          Show more
        </Button>
      )}
    </div>
  );
}
