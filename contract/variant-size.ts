import type { ImageType } from './file-types';
import { MAX_VARIANT_SIDE, type VariantOptions } from './variant-options';

/** An SVG is drawn whole before it is cropped, at no more than this. */
const MAX_DRAWN_PIXELS = 4096 ** 2;

export interface Size {
  width: number;
  height: number;
}

export interface Layout {
  /** The variant. */
  box: Size;
  /** The whole picture at the variant's scale: larger than the box if cropped, smaller if padded. */
  scaled: Size;
}

export interface SizeLimits {
  side: number;
  pixels: number;
}

function times({ width, height }: Size, factor: number): Size {
  const side = (length: number): number => Math.max(1, Math.round(length * factor));
  return { width: side(width), height: side(height) };
}

/** The largest factor that keeps a size within the limits. */
function headroom({ width, height }: Size, { side, pixels }: SizeLimits): number {
  return Math.min(side / Math.max(width, height), Math.sqrt(pixels / (width * height)));
}

/** A box that cannot be had, being larger than a raster or the limits, shrinks in its own shape. */
export function layOut(
  picture: Size & { mime: ImageType },
  { w, h, dpr = 1, fit = 'cover' }: VariantOptions,
  limits: SizeLimits = { side: Infinity, pixels: Infinity },
): Layout {
  const pixels = (length: number): number => Math.max(1, Math.round(length * dpr));
  const maxScale =
    picture.mime === 'image/svg+xml'
      ? headroom(picture, { side: MAX_VARIANT_SIDE, pixels: MAX_DRAWN_PIXELS })
      : 1;
  const scales = [
    ...(w ? [pixels(w) / picture.width] : []),
    ...(h ? [pixels(h) / picture.height] : []),
  ];

  if (!w || !h || fit === 'inside') {
    const wanted = scales.length > 0 ? Math.min(...scales) : 1;
    const box = times(picture, Math.min(wanted, maxScale, headroom(picture, limits)));
    return { box, scaled: box };
  }

  const asked = { width: pixels(w), height: pixels(h) };
  const scale = fit === 'cover' ? Math.max(...scales) : Math.min(...scales);
  const shrink = Math.min(1, maxScale / scale, headroom(asked, limits));
  return { box: times(asked, shrink), scaled: times(picture, scale * shrink) };
}
