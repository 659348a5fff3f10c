import { useEffect, useEffectEvent } from 'react';

/** Half of a token's life. */
export const RECHECK_MS = 30_000;

/** Lets an idle tab learn that its person's role has changed, or that they were removed. */
export function useRecheck(check: () => Promise<unknown> | undefined): void {
  // One that fails is as good as made up for by the next.
  const recheck = useEffectEvent(() => void check()?.catch(() => null));

  useEffect(() => {
    const timer = setInterval(recheck, RECHECK_MS);
    addEventListener('focus', recheck);
    return () => {
      clearInterval(timer);
      removeEventListener('focus', recheck);
    };
  }, []);
}
