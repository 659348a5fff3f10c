import { useEffect, useEffectEvent } from 'react';

/** Has the browser ask before it closes the page on unfinished work. */
export function useUnloadWarning(isBusy: () => boolean): void {
  const warn = useEffectEvent((event: BeforeUnloadEvent) => {
    if (isBusy()) event.preventDefault();
  });

  useEffect(() => {
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, []);
}
