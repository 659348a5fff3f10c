import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  icon: LucideIcon;
  title: string;
  detail?: string;
  /** What to do about it. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, detail, children }: Props): ReactNode {
  return (
    <div className="flex flex-1 flex-col items-center justify-center px-6 py-16 text-center">
      <span className="mb-4 grid size-12 place-items-center rounded-xl border bg-panel text-muted">
        <Icon className="size-5" />
      </span>
      <h2 className="text-base font-medium">{title}</h2>
      {detail && <p className="mt-1 max-w-sm wrap-anywhere text-muted">{detail}</p>}
      {children && <div className="mt-5 flex flex-wrap justify-center gap-2">{children}</div>}
    </div>
  );
}
