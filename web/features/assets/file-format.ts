import { extensionFor } from '#contract/file-types';
import type { Asset } from '#sdk/types';

/** "JPEG", "SVG", "CR3". */
export function formatOf({ mime, filename }: Asset): string | undefined {
  if (!mime) return undefined;
  return mime === 'image/jpeg' ? 'JPEG' : extensionFor(mime, filename).slice(1).toUpperCase();
}
