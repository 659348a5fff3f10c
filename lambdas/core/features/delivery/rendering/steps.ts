import type { ResizeOptions, Sharp, SharpOptions } from 'sharp';
import { DELIVERY_TIMEOUT_SECONDS } from '#contract/cdn';
import type { Pixels } from '#core/library/imaging/pixels';
import { rasterInput, type RasterInput } from '#core/library/imaging/raster-input';
import { runApart, scaleApart, type Step } from '#core/library/imaging/run-apart';
import { sharp } from '#core/library/imaging/sharp';
import { WHITE, type Plan } from '../plan-variant';

/** Below it AVIF gets the effort past which files hardly shrink. That would take too long above. */
const LARGE_PIXELS = 4_000_000;

export interface Timing {
  /** Of each frame, in milliseconds. */
  delay: number[];
  /** How often it plays. 0 is for ever. */
  loop: number;
}

/** Ingest has measured and verified the file, and let pass flaws such as a missing end marker. */
const VERIFIED = { failOn: 'none', limitInputPixels: false, autoOrient: true } as const;

export function open(file: Uint8Array, options?: SharpOptions): Sharp {
  return sharp(file, { ...VERIFIED, ...options }).timeout({ seconds: DELIVERY_TIMEOUT_SECONDS });
}

export const corrected = (file: Uint8Array): Promise<RasterInput> => rasterInput(file, VERIFIED);

/** An animation's frames lie one below the other, each `pageHeight` high. */
export function openPixels({ data, ...raw }: Pixels, pageHeight?: number): Sharp {
  return open(data, { raw: { ...raw, pageHeight }, animated: pageHeight !== undefined });
}

export async function toPixels(image: Sharp): Promise<Pixels> {
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height, channels: info.channels };
}

/** Scales, and crops to what draws the eye. */
function resizing({ framing, box, scaled }: Plan): ResizeOptions {
  return framing === 'cropped'
    ? { ...box, fit: 'cover', position: 'attention' }
    : { ...scaled, fit: 'fill' };
}

export function frame(image: Sharp, plan: Plan): Sharp {
  return image.resize(resizing(plan));
}

function padding({ framing, box, scaled, background }: Plan): Step[] {
  if (framing !== 'padded') return [];
  const [spareX, spareY] = [box.width - scaled.width, box.height - scaled.height];
  const [left, top] = [Math.floor(spareX / 2), Math.floor(spareY / 2)];
  const edges = { left, top, right: spareX - left, bottom: spareY - top };
  return [['extend', { ...edges, background: `#${background}` }]];
}

function encoding({ box, format, quality, background = WHITE }: Plan, timing?: Timing): Step[] {
  const large = box.width * box.height > LARGE_PIXELS;
  const options = {
    avif: { quality, effort: large ? 0 : 3 },
    webp: { quality, effort: large || timing ? 2 : 4, ...timing },
    jpeg: { quality },
    png: {},
    gif: { effort: 3, keepDuplicateFrames: true, ...timing },
  };
  const flatten: Step[] = format === 'jpeg' ? [['flatten', { background: `#${background}` }]] : [];
  return [...flatten, [format, options[format]]];
}

function apply(image: Sharp, steps: Step[]): Sharp {
  for (const [method, argument] of steps) (image[method] as (argument: unknown) => Sharp)(argument);
  return image;
}

export function pad(image: Sharp, plan: Plan): Sharp {
  return apply(image, padding(plan));
}

export function encode(image: Sharp, plan: Plan, timing?: Timing): Promise<Buffer> {
  return apply(image, encoding(plan, timing)).toBuffer();
}

export function frameApart({ bytes, options }: RasterInput, plan: Plan): Promise<Pixels> {
  return scaleApart(bytes, options, resizing(plan), DELIVERY_TIMEOUT_SECONDS);
}

/** A still, by two processes in turn, so that the decoder's memory and the encoder's never add up. */
export async function renderApart(input: RasterInput, plan: Plan): Promise<Uint8Array> {
  const { data, ...raw } = await frameApart(input, plan);
  const steps = [...padding(plan), ...encoding(plan)];
  return (await runApart(data, { ...VERIFIED, raw }, steps, DELIVERY_TIMEOUT_SECONDS)).data;
}
