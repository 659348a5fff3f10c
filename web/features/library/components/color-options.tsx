import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { COLOR_NAMES, COLOR_SHADES } from '#contract/colors';
import { formatCount, formatLabel, shortenCount } from '../../../ui/format';
import { useLibraryQuery } from '../use-library-query';

interface Props {
  counts?: Record<string, number>;
  /** The counts are lower bounds. */
  atLeast?: boolean;
}

export function ColorOptions({ counts, atLeast }: Props): ReactNode {
  const more = atLeast ? '+' : '';
  const { values, toggle } = useLibraryQuery();
  return (
    <div className="grid grid-cols-6 gap-y-1">
      {COLOR_NAMES.map((color) => {
        const active = values.color?.includes(color) ?? false;
        const count = counts && (counts[color] ?? 0);
        const label =
          formatLabel(color) + (count === undefined ? '' : ` ${formatCount(count)}${more}`);
        return (
          <button
            key={color}
            type="button"
            aria-label={label}
            title={formatLabel(color)}
            aria-pressed={active}
            onClick={() => toggle('color', color)}
            className="grid justify-items-center gap-0.5 rounded-md pt-1 hover:bg-wash"
          >
            <span
              className={clsx(
                'size-5.5 rounded-full border border-line-strong',
                active && 'outline-2 outline-offset-1 outline-accent',
              )}
              style={{ background: COLOR_SHADES[color] }}
            />
            <span className="h-4 text-[11px] text-muted tabular-nums">
              {count !== undefined && shortenCount(count) + more}
            </span>
          </button>
        );
      })}
    </div>
  );
}
