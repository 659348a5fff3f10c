import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  percent: number;
  className?: string;
}

export function ProgressBar({ label, percent, className }: Props): ReactNode {
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={Math.floor(percent)}
      className={clsx('h-1 overflow-hidden rounded-full bg-line', className)}
    >
      <div className="h-full bg-accent transition-[width]" style={{ width: `${percent}%` }} />
    </div>
  );
}
