import {
  parseVariantOptions,
  type ParsedOptions,
  type VariantOptions,
} from '#contract/variant-options';

/** What the form holds: each parameter as typed, and blank if it is left out. */
export type Draft = Record<keyof VariantOptions, string>;

export const LABELS: Draft = {
  w: 'Width',
  h: 'Height',
  fit: 'Fit',
  bg: 'Background',
  dpr: 'Pixel density',
  q: 'Quality',
  f: 'Format',
  clip: 'Clipping path',
};

/** The fields that make no difference while the others stay as they are. */
export function idleFields({ w, h, fit, f }: Draft): Partial<Record<keyof Draft, boolean>> {
  const sides = [w, h].filter((side) => side.trim()).length;
  const padded = sides === 2 && fit === 'contain';
  return { fit: sides < 2, dpr: sides === 0, bg: !padded && f !== 'jpeg', q: f === 'png' };
}

/** By the server's own rules, so the form accepts exactly what the URL would. */
export function readDraft(draft: Draft): ParsedOptions {
  const idle = idleFields(draft);
  const given = (Object.keys(draft) as (keyof Draft)[])
    .filter((name) => !idle[name] && draft[name].trim())
    .map((name) => [name, draft[name].trim()]);
  return parseVariantOptions(new URLSearchParams(given));
}
