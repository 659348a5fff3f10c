import type { ReactNode } from 'react';
import { CopyButton } from './copy-button';

export function CodeBlock({ title, code }: { title: ReactNode; code: string }): ReactNode {
  return (
    <div className="rounded-xl border bg-panel">
      <div className="flex items-center justify-between border-b p-1">
        {typeof title === 'string' ? (
          <span className="px-3 text-[13px] font-medium text-muted">{title}</span>
        ) : (
          title
        )}
        <CopyButton text={code} label="Copy code" />
      </div>
      <pre
        tabIndex={0}
        className="max-h-[36rem] overflow-auto rounded-b-xl p-4 text-[13px]/5 -outline-offset-2"
      >
        {code}
      </pre>
    </div>
  );
}
