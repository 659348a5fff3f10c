import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { CopyButton } from '../../../ui/copy-button';

export function NewKeyView({ secret }: { secret: string }): ReactNode {
  return (
    <>
      <div role="status" className="flex gap-2 rounded-lg bg-accent-wash px-3 py-2.5 text-accent">
        <CircleCheck className="mt-0.5" />
        <div>
          <p className="font-medium">API Key created successfully!</p>
          <p>Copy and save this key now - it won't be shown again.</p>
        </div>
      </div>
      <div className="flex items-center rounded-lg border bg-panel pl-3">
        <code className="min-w-0 flex-1 py-2.5 text-xs break-all select-all">{secret}</code>
        <CopyButton text={secret} label="Copy API key" />
      </div>
    </>
  );
}
