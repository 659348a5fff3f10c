// The TIFFs whose channels sharp would misread.
import type { Metadata, SharpOptions } from 'sharp';
import { MAX_DECODE_SECONDS } from '#contract/limits';
import type { Pixels } from './pixels';
import { MOST_CHANNELS, sharp } from './sharp';
import { hideAlpha, losesAlpha, relabelAsRgb, type TiffChannels } from './tiff-layout';

/** The pixels, again to turn them, and again for a process apart. */
export function sortingCost(file: Buffer, channels: TiffChannels, image: Metadata): number {
  const { width, height, orientation = 1 } = image;
  const decoded = width * height * (Math.max(channels.colours, 3) + channels.extras);
  const forAlpha = losesAlpha(channels) ? file.length + decoded : 0;
  return decoded * (orientation > 2 ? 2 : 1) + forAlpha + 4 * width * height;
}

/** At full size, since only what is not scaled keeps its channels apart. */
async function decode(file: Buffer, options: SharpOptions) {
  const { data, info } = await sharp(file, { ...options, limitInputChannels: MOST_CHANNELS })
    .timeout({ seconds: MAX_DECODE_SECONDS })
    .toColourspace('srgb')
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height, stride: info.channels };
}

/** In place, as each pixel only ever moves towards the start. */
function keepColors(data: Buffer, stride: number, alphaAt?: number): Buffer {
  let to = 0;
  for (let from = 0; from < data.length; from += stride) {
    data[to++] = data[from] ?? 0;
    data[to++] = data[from + 1] ?? 0;
    data[to++] = data[from + 2] ?? 0;
    if (alphaAt !== undefined) data[to++] = data[from + alphaAt] ?? 0;
  }
  return data.subarray(0, to);
}

/** Takes out of each colour the share of the backdrop that it was stored with. */
function unmix(rgba: Buffer, backdrop: number): void {
  const clamped = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
  for (let at = 0; at < rgba.length; at++) {
    const alpha = rgba[at | 3] ?? 0;
    if (at % 4 === 3 || alpha === 0 || alpha === 255) continue;
    clamped[at] = backdrop + (((rgba[at] ?? 0) - backdrop) * 255) / alpha;
  }
}

async function withAlphaReadApart(
  file: Buffer,
  options: SharpOptions,
  { space, colours, alpha = 0, isPremultiplied }: TiffChannels,
): Promise<Pixels> {
  const copy = Buffer.from(file);
  hideAlpha(copy);
  const { data, stride, ...size } = await decode(copy, options);
  const rgba = keepColors(data, stride, 3);
  relabelAsRgb(copy);
  const stored = await decode(copy, { ...options, ignoreIcc: true });
  for (let to = 3, from = colours + alpha; to < rgba.length; to += 4, from += stored.stride) {
    rgba[to] = stored.data[from] ?? 0;
  }
  // Less ink is whiter, and less light is darker.
  if (isPremultiplied) unmix(rgba, space === 'cmyk' ? 255 : 0);
  return { ...size, data: rgba, channels: 4 };
}

/** Its colours and its alpha alone. */
export async function sortChannels(
  file: Buffer,
  given: SharpOptions,
  channels: TiffChannels,
): Promise<Pixels> {
  const options = { ...given, ignoreIcc: channels.space === 'lab' };
  if (losesAlpha(channels)) return withAlphaReadApart(file, options, channels);
  const { data, stride, ...size } = await decode(file, options);
  const { alpha = Infinity } = channels;
  if (3 + alpha < stride)
    return { ...size, data: keepColors(data, stride, 3 + alpha), channels: 4 };
  return { ...size, data: stride > 3 ? keepColors(data, stride) : data, channels: 3 };
}
