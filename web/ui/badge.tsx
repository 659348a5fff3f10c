import { clsx } from 'clsx';
import type { ReactNode } from 'react';

const TONES = {
  neutral: 'bg-wash text-muted',
  accent: 'bg-accent-wash text-accent',
  warning: 'bg-warning-wash text-warning',
  danger: 'bg-danger-wash text-danger',
};

interface Props {
  tone?: keyof typeof TONES;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', children }: Props): ReactNode {
  return (
    <span
      className={clsx(
        'inline-block truncate rounded px-1.5 text-[11px]/4.5 font-medium',
        TONES[tone],
      )}
    >
      {children}
    </span>
  );
}
