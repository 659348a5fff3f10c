import type { Asset } from '#sdk/types';

/** "JPEG", "SVG". */
export function formatOf({ mime }: Asset): string | undefined {
  return mime?.replace(/^image\/|\+xml$/g, '').toUpperCase();
}
