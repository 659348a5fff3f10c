import { useEffect, useEffectEvent } from 'react';

const KEEPS_ITS_KEYS =
  'input:not([type=checkbox], [type=radio]), textarea, select, pre, [role=dialog], [role=menu]';

/** Page-wide keys, by `KeyboardEvent.key`. They yield to fields, dialogs and menus. */
export function useShortcuts(actions: Partial<Record<string, () => void>>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const action = actions[event.key];
    if (!action || event.defaultPrevented || event.metaKey || event.ctrlKey || event.altKey) return;
    if (event.target instanceof Element && event.target.closest(KEEPS_ITS_KEYS)) return;
    event.preventDefault();
    action();
  });

  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
