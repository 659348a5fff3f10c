import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export function ErrorBanner({ children }: { children: ReactNode }): ReactNode {
  return (
    <div role="alert" className="flex gap-2 rounded-lg bg-danger-wash px-3 py-2.5 text-danger">
      <CircleAlert className="mt-0.5" />
      <div className="min-w-0 flex-1 wrap-anywhere">{children}</div>
    </div>
  );
}
