import { Archive, CalendarClock, CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Asset } from '#sdk/types';
import { countOf } from '../../../ui/format';
import { Notice } from '../../../ui/notice';
import { daysLeft, LICENSE_WARNING_DAYS } from '../../assets/license';
import { formatDay } from '../../edit/field-text';

function LicenseNotice({ lastDay }: { lastDay: string }) {
  const days = daysLeft(lastDay);
  if (days > LICENSE_WARNING_DAYS) return null;
  if (days < 0) {
    return (
      <Notice icon={CalendarX} tone="danger" title={`The license ended on ${formatDay(lastDay)}.`}>
        The image is still delivered at its URL.
      </Notice>
    );
  }
  const when = days === 0 ? 'today' : `in ${countOf(days, 'day')}`;
  return (
    <Notice icon={CalendarClock} tone="warning" title={`The license ends ${when}.`}>
      Its last day is {formatDay(lastDay)}.
    </Notice>
  );
}

export function StatusNotices({ asset }: { asset: Asset }): ReactNode {
  return (
    <div aria-live="polite" className="space-y-2 not-empty:mb-4">
      {asset.archived && (
        <Notice icon={Archive} tone="neutral" title="This image is archived.">
          It is left out of the library and of search, but is still delivered at its URL.
        </Notice>
      )}
      {asset.license_expires && <LicenseNotice lastDay={asset.license_expires} />}
    </div>
  );
}
