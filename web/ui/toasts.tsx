import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from './button';
import { createStore, useStore } from './store';

const SHOWN_MS = 6000;
const message = createStore<string | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** A lasting one stays until it is dismissed or replaced. */
export function toast(text: string, { lasting = false } = {}): void {
  message.set(text);
  clearTimeout(timer);
  if (!lasting) timer = setTimeout(() => message.set(null), SHOWN_MS);
}

export function Toasts(): ReactNode {
  const text = useStore(message);
  return (
    <div
      role="status"
      className="pointer-events-none fixed inset-x-4 bottom-5 z-50 flex justify-center"
    >
      {text && (
        <div className="pointer-events-auto flex animate-appear items-center gap-2 rounded-xl border bg-raised py-1 pr-1 pl-4 shadow-lg">
          {text}
          <IconButton icon={X} label="Dismiss" onClick={() => message.set(null)} />
        </div>
      )}
    </div>
  );
}
