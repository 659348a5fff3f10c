import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

const TONES = {
  neutral: 'bg-wash',
  warning: 'bg-warning-wash text-warning',
  danger: 'bg-danger-wash text-danger',
};

interface Props {
  icon: LucideIcon;
  tone: keyof typeof TONES;
  /** A sentence, which the children follow on the same line. */
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Notice({ icon: Icon, tone, title, action, children }: Props): ReactNode {
  return (
    <div role="note" className={clsx('flex gap-2 rounded-lg px-3 py-2.5', TONES[tone])}>
      <Icon className="mt-0.5" />
      <p className="min-w-0 flex-1">
        <strong className="font-semibold">{title}</strong> {children}
      </p>
      {action && <div className="-my-1 self-center text-ink">{action}</div>}
    </div>
  );
}
