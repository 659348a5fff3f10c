import { CalendarClock, CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, ButtonLink } from '../../../ui/button';
import { countOf } from '../../../ui/format';
import { Notice } from '../../../ui/notice';
import { libraryPath } from '../../assets/library-path';
import { LICENSE_WARNING_DAYS } from '../../assets/license';
import { useExpiringLicenses } from '../api/list-expiring-licenses';

export function LicenseWarning(): ReactNode {
  const { data, error, refetch } = useExpiringLicenses();

  if (error && !data) {
    const retry = (
      <Button size="small" onClick={() => void refetch()}>
        Check again
      </Button>
    );
    return (
      <Notice icon={CalendarClock} tone="neutral" title="Licenses were not checked." action={retry}>
        {error.message}
      </Notice>
    );
  }
  if (!data || data.expired + data.expiring === 0) return null;

  const { expired, expiring, until } = data;
  const sentences = [
    expired > 0 && `${countOf(expired, 'license has', 'licenses have')} ended.`,
    expiring > 0 &&
      `${countOf(expiring, 'license ends', 'licenses end')} within ${LICENSE_WARNING_DAYS} days.`,
  ];
  const review = (
    <ButtonLink
      size="small"
      aria-label="Review licenses"
      to={libraryPath({ license_expires_to: until, archived: 'any' })}
    >
      Review
    </ButtonLink>
  );
  return (
    <Notice
      icon={expired > 0 ? CalendarX : CalendarClock}
      tone={expired > 0 ? 'danger' : 'warning'}
      title={sentences.filter(Boolean).join(' ')}
      action={review}
    >
      An image is still delivered after its license ends.
    </Notice>
  );
}
