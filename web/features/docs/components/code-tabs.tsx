import type { ReactNode } from 'react';
import { CodeBlock } from '../../../ui/code-block';
import { SegmentedControl } from '../../../ui/segmented-control';
import { useStore } from '../../../ui/store';
import { type Language, language } from '../language';

export function CodeTabs({ samples }: { samples: Record<Language, string> }): ReactNode {
  const chosen = useStore(language);
  const options = (Object.keys(samples) as Language[]).map((value) => ({ value, label: value }));
  const tabs = (
    <SegmentedControl label="Language" options={options} value={chosen} onChange={language.set} />
  );
  return <CodeBlock title={tabs} code={samples[chosen]} />;
}
