import { type ReactNode, useState } from 'react';
import { CopyButton } from '../../../ui/copy-button';
import { SegmentedControl } from '../../../ui/segmented-control';

/** One sample by its title, or several as tabs. */
export function CodeBlock({ samples }: { samples: Record<string, string> }): ReactNode {
  const titles = Object.keys(samples);
  const [title, setTitle] = useState(titles[0] ?? '');
  const code = samples[title] ?? '';

  return (
    <div className="rounded-xl border bg-panel">
      <div className="flex items-center justify-between border-b p-1">
        {titles.length > 1 ? (
          <SegmentedControl
            label="Language"
            options={titles.map((value) => ({ value, label: value }))}
            value={title}
            onChange={setTitle}
          />
        ) : (
          <span className="px-3 text-[13px] font-medium text-muted">{title}</span>
        )}
        <CopyButton text={code} label="Copy code" />
      </div>
      <pre
        tabIndex={0}
        className="max-h-[30rem] overflow-auto rounded-b-xl p-4 text-[13px]/5 -outline-offset-2"
      >
        {code}
      </pre>
    </div>
  );
}
