import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { formatCount } from '../../../ui/format';
import { useLibraryQuery } from '../use-library-query';

interface Props {
  count: number;
  /** In the status bar, where there is little room. */
  quiet?: boolean;
}

export function WeakerToggle({ count, quiet }: Props): ReactNode {
  const { values, set } = useLibraryQuery();
  if (count === 0) return null;
  return (
    <Button
      {...(quiet && { variant: 'ghost', size: 'small' })}
      onClick={() => set('weaker', values.weaker ? '' : 'true')}
    >
      <span>
        {values.weaker ? 'Hide' : `Show ${formatCount(count)}`} weaker
        <span className={quiet ? 'sr-only @xl:not-sr-only' : undefined}>
          {' '}
          {count === 1 ? 'match' : 'matches'}
        </span>
      </span>
    </Button>
  );
}
