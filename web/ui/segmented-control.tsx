import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props<Value> {
  label: string;
  options: readonly { value: Value; label: string; icon?: LucideIcon }[];
  value: Value;
  onChange: (value: Value) => void;
}

export function SegmentedControl<Value extends string>({
  label,
  options,
  value,
  onChange,
}: Props<Value>): ReactNode {
  return (
    <div role="group" aria-label={label} className="inline-flex shrink-0 rounded-lg bg-wash p-0.5">
      {options.map(({ icon: Icon, ...option }) => (
        <button
          key={option.value}
          type="button"
          aria-label={Icon && option.label}
          title={Icon && option.label}
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
          className={clsx(
            'h-8 rounded-md px-2.5 text-[13px] font-medium outline-offset-0',
            option.value === value ? 'bg-canvas shadow-xs' : 'text-muted hover:text-ink',
          )}
        >
          {Icon ? <Icon /> : option.label}
        </button>
      ))}
    </div>
  );
}
