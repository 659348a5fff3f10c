import type { ReactNode } from 'react';

interface Props {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function Card({ title, actions, children }: Props): ReactNode {
  return (
    <section className="rounded-xl border">
      <div className="flex min-h-14 flex-wrap items-center justify-between gap-2 border-b px-4 py-2.5 sm:px-5">
        <h2 className="font-semibold">{title}</h2>
        {actions}
      </div>
      <div className="p-4 sm:p-5">{children}</div>
    </section>
  );
}
