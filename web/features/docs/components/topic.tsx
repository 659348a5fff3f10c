import type { ReactNode } from 'react';

export function Topic({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="space-y-3 pt-2 leading-6 [&_:is(p,li)>code]:rounded [&_:is(p,li)>code]:bg-wash [&_:is(p,li)>code]:px-1 [&_:is(p,li)>code]:text-[13px] [&_:is(p,li)>code]:wrap-anywhere">
      <h2 className="text-base font-semibold">{title}</h2>
      {children}
    </section>
  );
}
