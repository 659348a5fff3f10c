import type { ReactNode } from 'react';
import { ButtonLink } from '../../../ui/button';
import { formatCount } from '../../../ui/format';
import { Spinner } from '../../../ui/spinner';
import { isActive } from '../upload-item';
import { useUploadItems } from '../use-uploads';

export function UploadIndicator(): ReactNode {
  const left = useUploadItems().filter(isActive).length;
  if (left === 0) return null;
  return (
    <ButtonLink to="/upload" size="small" className="tabular-nums">
      <Spinner />
      <span className="max-sm:sr-only">{formatCount(left)} left to upload</span>
    </ButtonLink>
  );
}
