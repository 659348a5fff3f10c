import type { KeyboardEvent } from 'react';

/** How far a key moves through the images. The plain arrows belong to the text. */
export function stepOfKey({ key, altKey }: KeyboardEvent): 1 | -1 | undefined {
  if (key === 'PageDown' || (altKey && key === 'ArrowDown')) return 1;
  return key === 'PageUp' || (altKey && key === 'ArrowUp') ? -1 : undefined;
}
