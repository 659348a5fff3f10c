import type { Metadata } from 'sharp';
import { Tiff, TIFF_HEADER, type Field } from './location/tiff-directories';

const TAGS = {
  bits: 258,
  compression: 259,
  colours: 262,
  samples: 277,
  rowsPerStrip: 278,
  planes: 284,
  tileWidth: 322,
  tileLength: 323,
  extraSamples: 338,
  photoshop: 34377,
};
/** None, LZW, ZIP twice over, and PackBits. */
const READ_BY_THE_ROW = [1, 5, 8, 32946, 32773];
const [RGB, Y_CB_CR, SEPARATE_PLANES] = [2, 6, 2];
const SPACES: Partial<Record<number, TiffChannels['space']>> = { 5: 'cmyk', 8: 'lab' };
/** Grey both ways, RGB, a palette, a mask and CMYK. The other kinds have three. */
const CHANNELS_OF_COLOURS = [1, 1, 3, 1, 1, 4];
/** The kinds of alpha. Any other extra channel is a saved selection or a spot colour. */
const [PREMULTIPLIED, STRAIGHT] = [1, 2];
/** No field that is read as numbers here has more. */
const MOST_VALUES = 64;

interface Page {
  field(tag: number): Field | undefined;
  numbers(tag: number): number[];
}

function firstPage(file: Buffer): Page | undefined {
  if (!TIFF_HEADER.test(file.toString('latin1', 0, 4))) return undefined;
  const tiff = new Tiff(file);
  const { offset } = tiff.sizes;
  const { fields } = tiff.directory(tiff.number(file.subarray(offset, 2 * offset)));
  const field = (wanted: number): Field | undefined => fields.find(({ tag }) => tag === wanted);
  function numbers(tag: number): number[] {
    const found = field(tag);
    if (!found) return [];
    return tiff.numbers({ ...found, value: found.value.subarray(0, MOST_VALUES * found.width) });
  }
  return { field, numbers };
}

/** How many rows' worth of pixels the decoder holds: a tile or a strip can be the whole picture. */
export function tiffRowsHeld(tiff: Buffer, { width, height }: Metadata): number {
  const page = firstPage(tiff);
  const valueOf = (tag: number): number | undefined => page?.numbers(tag)[0];
  const [tileWidth, tileLength] = [valueOf(TAGS.tileWidth), valueOf(TAGS.tileLength)];
  if (tileWidth && tileLength) {
    const tiles = Math.ceil(width / tileWidth) * Math.min(Math.ceil(height / tileLength), 2) + 1;
    return (tiles * tileWidth * tileLength) / width;
  }
  const byTheRow =
    READ_BY_THE_ROW.includes(valueOf(TAGS.compression) ?? 1) &&
    valueOf(TAGS.colours) !== Y_CB_CR &&
    valueOf(TAGS.planes) !== SEPARATE_PLANES;
  return byTheRow ? 0 : 2 * Math.min(valueOf(TAGS.rowsPerStrip) ?? height, height);
}

export interface TiffChannels {
  space?: 'lab' | 'cmyk';
  bits: number;
  colours: number;
  /** How many follow the colours. */
  extras: number;
  /** Which of those is its transparency. */
  alpha?: number;
  isPremultiplied: boolean;
}

/** Undefined unless it is a TIFF. */
function tiffChannels(file: Buffer): TiffChannels | undefined {
  const page = firstPage(file);
  if (!page) return undefined;
  const [kind = RGB, samples = 1, bits = 1] = [TAGS.colours, TAGS.samples, TAGS.bits].map(
    (tag) => page.numbers(tag)[0],
  );
  const colours = CHANNELS_OF_COLOURS[kind] ?? 3;
  const extras = Math.max(samples - colours, 0);
  const stated = page.numbers(TAGS.extraSamples);
  // Old programs wrote one channel of alpha without saying so.
  const roles = stated.length === 0 && extras === 1 ? [STRAIGHT] : stated.slice(0, extras);
  const alpha = roles.findIndex((role) => role === PREMULTIPLIED || role === STRAIGHT);
  return {
    space: SPACES[kind],
    bits,
    colours,
    extras,
    alpha: alpha < 0 ? undefined : alpha,
    isPremultiplied: roles[alpha] === PREMULTIPLIED,
  };
}

/** Changes the file so that a decoder takes none of its channels for alpha. */
export function hideAlpha(file: Buffer): void {
  firstPage(file)?.field(TAGS.extraSamples)?.value.fill(0);
}

/** Changes the file so that a decoder passes its channels on as they are stored. */
export function relabelAsRgb(file: Buffer): void {
  const field = firstPage(file)?.field(TAGS.colours);
  field?.value.set(new Tiff(file).encode(RGB, field.width));
}

export function tiffPhotoshopResources(file: Buffer): Buffer | undefined {
  return firstPage(file)?.field(TAGS.photoshop)?.value;
}

/** libvips has the wrong range for the alpha of these. */
export const losesAlpha = ({ space, bits, alpha }: TiffChannels): boolean =>
  alpha !== undefined && (space === 'lab' || (space === 'cmyk' && bits > 8));

/** sharp scales a picture as if its last channel were alpha, be it a mask, a spot colour or Lab's. */
export function misreadChannels(file: Buffer): TiffChannels | undefined {
  const channels = tiffChannels(file);
  if (!channels) return undefined;
  const { space, extras, alpha } = channels;
  const hasOthers = extras > (alpha === undefined ? 0 : 1);
  return space === 'lab' || hasOthers || losesAlpha(channels) ? channels : undefined;
}
