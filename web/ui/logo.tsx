import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import mark from './logo.svg';

export function Logo({ markOnly }: { markOnly?: boolean }): ReactNode {
  return (
    <span className="flex items-center gap-2.5 text-base font-semibold tracking-tight">
      <img src={mark} alt="" className="size-7" />
      <span className={clsx(markOnly && 'sr-only')}>Stillroom</span>
    </span>
  );
}
