import { clsx } from 'clsx';
import { ImageOff } from 'lucide-react';
import type { ReactNode } from 'react';

export const PICTURE_BOX = 'grid shrink-0 place-items-center overflow-hidden rounded-lg bg-wash';

/** Uncropped, because a new crop may be all that tells two versions apart. */
export function SmallPicture({
  url,
  className,
}: {
  url: string | null;
  className: string;
}): ReactNode {
  return (
    <span className={clsx(PICTURE_BOX, className)}>
      {url ? (
        <img src={url} alt="" loading="lazy" className="size-full min-h-0 object-contain" />
      ) : (
        <ImageOff className="text-muted" />
      )}
    </span>
  );
}
