import type { NegotiatedType } from '#contract/cdn';
import type { VariantOptions } from '#contract/variant-options';
import { layOut, type Layout } from '#contract/variant-size';
import type { Picture } from '../assets/asset-record';
import { formatsFor, moves, OUTPUT_FORMATS, type OutputFormat } from './output-formats';

export const WHITE = 'ffffffff';
const CLEAR = '00000000';

const SUBSTITUTE_WIDTHS = [160, 320, 640, 1280] as const;
const WIDEST_SUBSTITUTE = 2560;
const SUBSTITUTE_SHAPES = [3, 16 / 9, 3 / 2, 4 / 3, 1, 4 / 5, 3 / 4, 2 / 3];

/** All that decides a variant's bytes and nothing else, so equivalent URLs have one plan. */
export interface Plan extends Layout {
  framing: 'whole' | 'cropped' | 'padded';
  format: OutputFormat;
  animated: boolean;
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

function planAs(format: OutputFormat, picture: Picture, options: VariantOptions): Plan {
  const { side, pixels, animates, quality } = OUTPUT_FORMATS[format];
  const animated = animates && moves(picture);
  const height = picture.aspectRatio ? picture.width / picture.aspectRatio : picture.height;
  const layout = layOut({ ...picture, height }, options, {
    side,
    pixels: pixels / (animated ? picture.frames : 1),
  });
  const framing = framingOf(layout);
  const showsBackground = framing === 'padded' || (format === 'jpeg' && picture.transparent);
  const { q = quality, bg = picture.transparent ? CLEAR : WHITE } = options;
  return {
    ...layout,
    framing,
    format,
    animated,
    quality: quality && q,
    background: showsBackground ? backgroundOf(bg, format) : undefined,
  };
}

export function planVariant(
  picture: Picture,
  options: VariantOptions,
  accepted?: NegotiatedType,
): Plan {
  const area = ({ box }: Plan): number => box.width * box.height;
  // A lesser format is better than a picture that had to shrink to fit the best one.
  return formatsFor(picture, options.f, accepted)
    .map((format) => planAs(format, picture, options))
    .reduce((best, plan) => (area(plan) > area(best) ? plan : best));
}

/**
 * The nearest of a fixed list of variants: five widths, of the whole picture or in a usual shape.
 * The shape matters more than the width, since a page scales a picture to its box.
 */
export function substituteFor(picture: Picture, { box, framing, format }: Plan): Plan {
  const w = SUBSTITUTE_WIDTHS.find((width) => width >= box.width) ?? WIDEST_SUBSTITUTE;
  if (framing === 'whole') return planAs(format, picture, { w });
  const distance = (shape: number): number => Math.abs(Math.log((shape * box.height) / box.width));
  const shape = SUBSTITUTE_SHAPES.reduce((best, next) =>
    distance(next) < distance(best) ? next : best,
  );
  const fit = framing === 'padded' ? 'contain' : 'cover';
  return planAs(format, picture, { w, h: Math.round(w / shape), fit });
}

/** Such as `400x300-padded-ffffffff-q80.jpeg`. */
export function nameOf({ box, framing, background, quality, format }: Plan): string {
  const parts = [`${box.width}x${box.height}`, framing, background, quality && `q${quality}`];
  return `${parts.filter(Boolean).join('-')}.${format}`;
}
