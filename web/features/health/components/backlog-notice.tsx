import { clsx } from 'clsx';
import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf, formatDuration } from '../../../ui/format';
import { useProgress } from '../api/get-progress';

const AWAITED = { analysis: 'AI analysis', description: 'a description' };

export function BacklogNotice({ className }: { className?: string }): ReactNode {
  const { backlog, busy } = useProgress();
  if (!backlog) return null;

  const { step, waiting, secondsLeft } = backlog;
  const remarks = [
    `${countOf(waiting, 'image')} waiting for ${AWAITED[step]}`,
    busy && secondsLeft !== null && `${formatDuration(secondsLeft)} left`,
    step === 'description' && 'search already works',
  ];
  return (
    <p
      className={clsx(
        'flex gap-2 rounded-lg bg-panel px-3 py-2 text-[13px] text-muted tabular-nums',
        className,
      )}
    >
      <Hourglass className="mt-0.5" />
      {remarks.filter(Boolean).join(' · ')}
    </p>
  );
}
