import type { NegotiatedType } from '#contract/cdn';
import {
  OUTPUT_FORMATS,
  outputFor,
  type Output,
  type OutputFormat,
} from '#contract/variant-formats';
import type { VariantOptions } from '#contract/variant-options';
import type { Layout } from '#contract/variant-size';
import { PublicError } from '#core/base/public-error';
import type { Picture } from '#core/library/imaging/picture';

export const WHITE = 'ffffffff';
const CLEAR = '00000000';

/** All that decides a variant's bytes and nothing else, so equivalent URLs have one plan. */
export interface Plan extends Output {
  framing: 'whole' | 'cropped' | 'padded';
  quality?: number;
  /** As rrggbbaa, where any of it shows. */
  background?: string;
}

function framingOf({ box, scaled }: Layout): Plan['framing'] {
  if (scaled.width > box.width || scaled.height > box.height) return 'cropped';
  return scaled.width < box.width || scaled.height < box.height ? 'padded' : 'whole';
}

function backgroundOf(bg: string, format: OutputFormat): string {
  const digits = (bg.length < 6 ? bg.replace(/./g, '$&$&') : bg).padEnd(8, 'f');
  const rgba = Buffer.from(digits, 'hex');
  const opacity = rgba.readUInt8(3) / 255;
  if (format !== 'jpeg') return opacity === 0 ? CLEAR : digits;
  const onWhite = [...rgba.subarray(0, 3)].map((c) => Math.round(255 - (255 - c) * opacity));
  return Buffer.from([...onWhite, 255]).toString('hex');
}

export function planVariant(
  picture: Picture,
  options: VariantOptions,
  accepted?: NegotiatedType,
): Plan {
  const output = outputFor(picture, options, accepted);
  if ('code' in output) throw new PublicError(output.code, output.message);
  const { format } = output;
  const { quality } = OUTPUT_FORMATS[format];
  const framing = framingOf(output);
  const transparent = output.clipped ?? picture.transparent;
  const showsBackground = framing === 'padded' || (format === 'jpeg' && transparent);
  const { q = quality, bg = transparent ? CLEAR : WHITE } = options;
  return {
    ...output,
    framing,
    quality: quality && q,
    background: showsBackground ? backgroundOf(bg, format) : undefined,
  };
}

/** Such as `400x300-padded-ffffffff-q80.jpeg`. */
export function nameOf({ box, framing, clipped, background, quality, format }: Plan): string {
  const size = `${box.width}x${box.height}`;
  const parts = [size, framing, clipped && 'clipped', background, quality && `q${quality}`];
  return `${parts.filter(Boolean).join('-')}.${format}`;
}
