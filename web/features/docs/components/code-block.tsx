import type { ReactNode } from 'react';
import { CopyButton } from '../../../ui/copy-button';
import { SegmentedControl } from '../../../ui/segmented-control';
import { useStore } from '../../../ui/store';
import { type Language, language } from '../language';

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

export function CodeTabs({ samples }: { samples: Record<Language, string> }): ReactNode {
  const chosen = useStore(language);
  const options = (Object.keys(samples) as Language[]).map((value) => ({ value, label: value }));
  const tabs = (
    <SegmentedControl label="Language" options={options} value={chosen} onChange={language.set} />
  );
  return <CodeBlock title={tabs} code={samples[chosen]} />;
}
