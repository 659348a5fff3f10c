import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { CopyButton } from './copy-button';

interface Props {
  title: string;
  advice: string;
  secret: string;
  copyLabel: string;
}

export function NewSecret({ title, advice, secret, copyLabel }: Props): ReactNode {
  return (
    <>
      <div role="status" className="flex gap-2 rounded-lg bg-accent-wash px-3 py-2.5 text-accent">
        <CircleCheck className="mt-0.5" />
        <div>
          <p className="font-medium">{title}</p>
          <p>{advice}</p>
        </div>
      </div>
      <div className="flex items-center rounded-lg border bg-panel pl-3">
        <code className="min-w-0 flex-1 py-2.5 text-xs break-all select-all">{secret}</code>
        <CopyButton text={secret} label={copyLabel} />
      </div>
    </>
  );
}
