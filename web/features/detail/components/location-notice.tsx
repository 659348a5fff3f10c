import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';

export function LocationNotice(): ReactNode {
  return (
    <div
      role="note"
      className="mb-4 flex gap-2 rounded-lg bg-warning-wash px-3 py-2.5 text-[13px] text-warning"
    >
      <MapPin className="mt-0.5" />
      <p className="min-w-0 flex-1">
        <strong className="font-semibold">The original holds a GPS location.</strong> Anyone with
        its URL or a download can read where it was taken. Resized versions carry no location.
      </p>
    </div>
  );
}
