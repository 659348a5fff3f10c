import type { NegotiatedType } from '#contract/cdn';
import { MAX_VARIANT_SIDE, type VariantOptions } from '#contract/variant-options';
import type { SizeLimits } from '#contract/variant-size';
import type { Picture } from '../assets/asset-record';

export type OutputFormat = 'avif' | 'webp' | 'jpeg' | 'png' | 'gif';

interface Traits extends SizeLimits {
  animates: boolean;
  /** The default. A lossless format has none. */
  quality?: number;
}

/** libjpeg's limit, and about what browsers show. */
const LONG_SIDE = 65_500;

/** The limits on pixels keep a render within the handler's time and memory. */
export const OUTPUT_FORMATS: Record<OutputFormat, Traits> = {
  avif: { side: MAX_VARIANT_SIDE, pixels: 25e6, animates: false, quality: 50 },
  webp: { side: MAX_VARIANT_SIDE, pixels: 50e6, animates: true, quality: 80 },
  jpeg: { side: LONG_SIDE, pixels: 50e6, animates: false, quality: 80 },
  png: { side: LONG_SIDE, pixels: 50e6, animates: true },
  gif: { side: LONG_SIDE, pixels: 50e6, animates: true },
};

/** Every frame is decoded at full size, however small the variant. */
export const MAX_ANIMATION = { frames: 2000, pixels: 1e9 };
const ANIMATED_TYPES: Picture['mime'][] = ['image/gif', 'image/webp', 'image/png'];

/** Whether it has frames that a variant can keep. */
export function moves({ mime, width, height, frames }: Picture): boolean {
  const affordable =
    frames <= MAX_ANIMATION.frames && frames * width * height <= MAX_ANIMATION.pixels;
  return frames > 1 && affordable && ANIMATED_TYPES.includes(mime);
}

/** What every client shows, and that loses neither transparency nor motion. */
function plainFormat(picture: Picture): OutputFormat {
  if (moves(picture)) return picture.mime === 'image/png' ? 'png' : 'gif';
  return picture.transparent || picture.mime === 'image/svg+xml' ? 'png' : 'jpeg';
}

function ownFormat(picture: Picture): OutputFormat {
  if (picture.mime === 'image/avif') return 'avif';
  if (picture.mime === 'image/webp') return 'webp';
  if (picture.mime === 'image/png') return 'png';
  return picture.mime === 'image/gif' ? 'gif' : plainFormat(picture);
}

/** The formats that would do, best first. Every browser that shows AVIF shows WebP too. */
export function formatsFor(
  picture: Picture,
  f: VariantOptions['f'],
  accepted?: NegotiatedType,
): [OutputFormat, ...OutputFormat[]] {
  if (f !== 'auto') return [f ?? ownFormat(picture)];
  if (!accepted) return [plainFormat(picture)];
  if (accepted === 'image/webp' || moves(picture)) return ['webp', plainFormat(picture)];
  return ['avif', 'webp', plainFormat(picture)];
}
