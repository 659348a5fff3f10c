import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useRef, useState } from 'react';
import { Button, ButtonLink } from '../../../ui/button';
import { formatCount } from '../../../ui/format';
import { ProgressBar } from '../../../ui/progress-bar';
import { SegmentedControl } from '../../../ui/segmented-control';
import { isActive, isCancellable, isSkipped, type UploadItem } from '../upload-item';
import { useUploadItems, useUploadQueue } from '../use-uploads';
import { SkippedReport } from './skipped-report';
import { UploadRow } from './upload-row';

const USUAL_ROW_HEIGHT = 61;

function Rows({ items }: { items: UploadItem[] }) {
  const scroller = useRef<HTMLDivElement>(null);
  // eslint-disable-next-line react-hooks/incompatible-library -- the React Compiler is not used
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => USUAL_ROW_HEIGHT,
    getItemKey: (index) => items[index]?.key ?? -1,
    overscan: 8,
  });

  return (
    <div ref={scroller} className="max-h-[60dvh] overflow-y-auto">
      <ul aria-label="Uploads" className="relative" style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ key, index, start }) => (
          <li
            key={key}
            ref={virtualizer.measureElement}
            data-index={index}
            className="absolute inset-x-0 border-t"
            style={{ top: start }}
          >
            {items[index] && <UploadRow item={items[index]} />}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function UploadList(): ReactNode {
  const queue = useUploadQueue();
  const items = useUploadItems();
  const [shown, setShown] = useState<'all' | 'skipped'>('all');
  if (items.length === 0) return null;

  const active = items.filter(isActive);
  const skipped = items.filter(isSkipped);
  const uploaded = items.length - active.length - skipped.length;
  const tally = [
    `${formatCount(uploaded)} uploaded`,
    skipped.length > 0 && `${formatCount(skipped.length)} skipped`,
    active.length > 0 ? `${formatCount(active.length)} to go` : 'finished',
  ];
  const views = [
    { value: 'all', label: 'All' },
    { value: 'skipped', label: 'Skipped' },
  ] as const;

  return (
    <section className="overflow-hidden rounded-xl border">
      <div className="flex flex-wrap items-center gap-2 p-4">
        <div className="mr-auto">
          <h2 className="font-semibold">Uploading {formatCount(items.length)} file(s)</h2>
          <p
            role="status"
            aria-busy={active.length > 0}
            className="text-[13px] text-muted tabular-nums"
          >
            {tally.filter(Boolean).join(' · ')}
          </p>
        </div>
        {skipped.length > 0 && (
          <SegmentedControl label="Show" options={views} value={shown} onChange={setShown} />
        )}
        {skipped.some((item) => item.retryable) && (
          <Button onClick={() => queue.retry()}>Retry all</Button>
        )}
        {active.some(isCancellable) && <Button onClick={() => queue.cancel()}>Cancel all</Button>}
        {active.length === 0 && (
          <Button onClick={() => queue.remove((item) => !isActive(item))}>Clear list</Button>
        )}
        {uploaded > 0 && (
          <ButtonLink to="/assets" variant="primary">
            View in library
          </ButtonLink>
        )}
        {active.length > 0 && (
          <ProgressBar
            label="All uploads"
            percent={(1 - active.length / items.length) * 100}
            className="mt-1 w-full"
          />
        )}
      </div>
      {skipped.length > 0 && <SkippedReport skipped={skipped} />}
      <Rows items={shown === 'skipped' && skipped.length > 0 ? skipped : items} />
    </section>
  );
}
