// What to hand sharp in a file's place, so that it draws what the file means.
import type { Metadata, SharpOptions } from 'sharp';
import { withStatedProfile } from './color/stated-profile';
import type { Pixels } from './pixels';
import { MOST_CHANNELS, rasterSource, sharp } from './sharp';
import { tiffChannels, type TiffChannels } from './tiff-layout';

export interface RasterInput {
  bytes: Uint8Array;
  options: SharpOptions;
}

/** A PNG's header has these in a row: 16 bits, and grey with or without alpha. */
const DEEP_GREY = { at: 24, kinds: ['1000', '1004'] };

const bufferOf = (bytes: Uint8Array): Buffer =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** sharp scales a picture as if its last channel were alpha, be it a mask, a spot colour or Lab's. */
function misreadChannels(file: Buffer): TiffChannels | undefined {
  const channels = tiffChannels(file);
  if (!channels) return undefined;
  const { isLab, extras, alpha } = channels;
  return isLab || extras > (alpha === undefined ? 0 : 1) ? channels : undefined;
}

/** Whether sharp, left to itself, would give the file wrong colours or transparency. */
export function needsCorrection(bytes: Uint8Array): boolean {
  const file = bufferOf(bytes);
  return (misreadChannels(file) ?? withStatedProfile(file)) !== undefined;
}

/** The memory that `rasterInput` takes: the pixels, again to turn them, and again for a process apart. */
export function correctionCost(file: Buffer, { width, height, orientation = 1 }: Metadata): number {
  const channels = misreadChannels(file);
  if (channels) return width * height * ((3 + channels.extras) * (orientation > 2 ? 2 : 1) + 4);
  return withStatedProfile(file) ? file.length + (isDeepGrey(file) ? 8 * width * height : 0) : 0;
}

function isDeepGrey(file: Buffer): boolean {
  const kind = file.toString('hex', DEEP_GREY.at, DEEP_GREY.at + 2);
  return file[0] === 0x89 && DEEP_GREY.kinds.includes(kind);
}

/** In place, as each pixel only ever moves towards the start. */
function keepColors(data: Buffer, channels: number, alphaAt?: number): Buffer {
  let to = 0;
  for (let from = 0; from < data.length; from += channels) {
    data[to++] = data[from] ?? 0;
    data[to++] = data[from + 1] ?? 0;
    data[to++] = data[from + 2] ?? 0;
    if (alphaAt !== undefined) data[to++] = data[from + alphaAt] ?? 0;
  }
  return data.subarray(0, to);
}

const asInput = ({ data, ...raw }: Pixels, options: SharpOptions): RasterInput => ({
  bytes: data,
  options: { ...options, raw },
});

/** At full size, since only what is not scaled keeps its channels apart. */
async function sortedChannels(
  file: Buffer,
  options: SharpOptions,
  { isLab, alpha }: TiffChannels,
): Promise<Pixels> {
  const terms = { ...options, ignoreIcc: isLab, limitInputChannels: MOST_CHANNELS };
  const { data, info } = await sharp(file, terms)
    .toColourspace('srgb')
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  const alphaAt = alpha !== undefined && 3 + alpha < channels ? 3 + alpha : undefined;
  const kept = channels > 3 ? keepColors(data, channels, alphaAt) : data;
  return { data: kept, width, height, channels: alphaAt ? 4 : 3 };
}

export async function rasterInput(bytes: Uint8Array, options: SharpOptions): Promise<RasterInput> {
  const file = bufferOf(bytes);
  const channels = misreadChannels(file);
  if (channels) return asInput(await sortedChannels(file, options, channels), options);
  const profiled = withStatedProfile(file);
  if (!profiled || !isDeepGrey(file)) return { bytes: profiled ?? rasterSource(file), options };

  // sharp applies no profile to grey of 16 bits.
  const { data, info } = await sharp(profiled, options)
    .pipelineColourspace('b-w')
    .toColourspace('srgb')
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  return asInput({ data, width, height, channels: info.channels }, options);
}
