import { parseVariantOptions, variantUrl } from '#contract/variant-options';
import type { VariantOptions } from './types';

/**
 * The address of an image in another size or format. It makes no request, and throws a TypeError
 * for an option that the server would refuse. Options already in the address are replaced.
 */
export function imageUrl(
  image: string | { url: string | null },
  options: VariantOptions = {},
): string {
  const url = typeof image === 'string' ? image : image.url;
  if (!url) throw new TypeError('Give an image that has a url, or that url');

  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined) query.set(name, String(value));
  }
  const { options: checked, problems } = parseVariantOptions(query);
  if (problems.length > 0) {
    throw new TypeError(problems.map(({ field, message }) => `${field} ${message}`).join('; '));
  }
  return variantUrl(url, checked);
}
