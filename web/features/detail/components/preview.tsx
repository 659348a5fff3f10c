import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import type { Asset } from '#sdk/types';
import { Spinner } from '../../../ui/spinner';

const STAGE = 'grid place-items-center overflow-hidden rounded-xl border bg-panel @3xl:h-[66dvh]';

export function Preview({ asset }: { asset: Asset }): ReactNode {
  const { preview_url, thumbnail_url, width, height, transparent, dominant_color } = asset;
  const [loaded, setLoaded] = useState(false);

  if (!preview_url || !width || !height) {
    return (
      <div className={clsx(STAGE, 'min-h-64')}>
        <p className="flex items-center gap-2 text-muted">
          <Spinner />
          Waiting for the file to be checked
        </p>
      </div>
    );
  }

  return (
    <div className={STAGE}>
      <div
        className={clsx('relative', transparent && 'chequerboard')}
        style={{
          aspectRatio: `${width} / ${height}`,
          width: `min(100%, ${(66 * width) / height}dvh, ${width * 2}px)`,
          backgroundColor: transparent ? undefined : (dominant_color ?? undefined),
        }}
      >
        {/* The grid has already fetched the thumbnail, so it stands in at once. */}
        {thumbnail_url && !loaded && (
          <img src={thumbnail_url} alt="" className="absolute size-full" />
        )}
        <img
          src={preview_url}
          alt={asset.description ?? asset.filename}
          onLoad={() => setLoaded(true)}
          className="absolute size-full"
        />
      </div>
    </div>
  );
}
