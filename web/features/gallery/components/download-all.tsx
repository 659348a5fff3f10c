import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { ErrorBanner } from '../../../ui/error-banner';
import { formatBytes, formatCount } from '../../../ui/format';
import { ProgressBar } from '../../../ui/progress-bar';
import { useZip } from '../api/zip-gallery';

const PANEL = 'flex w-full flex-wrap items-center gap-3 rounded-xl border bg-panel px-4 py-3';

/** A button, and below it a full line for whatever comes of it. */
export function DownloadAll(): ReactNode {
  const { start, cancel, pending, zip, error } = useZip();
  const parts = zip?.files ?? [];

  return (
    <>
      <Button variant="primary" disabled={pending} onClick={() => start()}>
        <Download />
        Download all
      </Button>
      {pending && parts.length === 0 && (
        <div className={PANEL}>
          <p role="status" className="tabular-nums">
            {zip?.total
              ? `Packing ${formatCount(zip.processed)} of ${formatCount(zip.total)}`
              : 'Preparing the ZIP'}
          </p>
          <ProgressBar
            label="Packing"
            percent={zip?.total ? (zip.processed / zip.total) * 100 : 0}
            className="flex-1"
          />
          <Button size="small" onClick={cancel}>
            Cancel
          </Button>
        </div>
      )}
      {parts.length > 1 && (
        <div className={PANEL}>
          <p role="status">The download comes in {parts.length} parts.</p>
          {parts.map(({ name, size }, part) => (
            <Button key={name} size="small" disabled={pending} onClick={() => start(part)}>
              Part {part + 1} ({formatBytes(size)})
            </Button>
          ))}
        </div>
      )}
      {error && (
        <div className="w-full">
          <ErrorBanner>{error.message}</ErrorBanner>
        </div>
      )}
    </>
  );
}
