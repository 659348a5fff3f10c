import { Scaling } from 'lucide-react';
import type { ReactNode } from 'react';

export function PreviewOnlyNotice(): ReactNode {
  return (
    <div
      role="note"
      className="mb-4 flex gap-2 rounded-lg bg-wash px-3 py-2.5 text-[13px] text-muted"
    >
      <Scaling className="mt-0.5" />
      <p className="min-w-0 flex-1">
        <strong className="font-semibold">
          Only a small preview could be read from this RAW file.
        </strong>{' '}
        The asset URL gives that, and Download gives the whole original. For the full size, upload a
        JPEG or TIFF of it as a new version.
      </p>
    </div>
  );
}
