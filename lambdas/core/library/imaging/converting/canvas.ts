// sharp applies a colour profile only if it finds one in a file, so pixels are drawn into a TIFF.
import { MAX_PIXELS } from '#contract/limits';
import { tooManyPixels } from '../image-errors';
import type { Room } from './conversion';

const MODELS = {
  grey: { colours: 1, photometric: 1, profileSpace: 'GRAY' },
  rgb: { colours: 3, photometric: 2, profileSpace: 'RGB ' },
  cmyk: { colours: 4, photometric: 5, profileSpace: 'CMYK' },
};
const ALPHAS = { premultiplied: 1, straight: 2 };
const STRIP_ROWS = 16;

export interface Format {
  width: number;
  height: number;
  model: keyof typeof MODELS;
  alpha?: keyof typeof ALPHAS;
  profile?: Buffer;
}

export interface Canvas extends Format {
  channels: number;
  /** Row after row, 8 bits a sample. They lie within `tiff`, which threads can share. */
  pixels: Uint8Array;
  tiff: Buffer;
}

/** Numbers are written as LONGs, and bytes as UNDEFINED. The tags must be in order. */
type Fields = [tag: number, value: number[] | Buffer][];

const [HEADER_BYTES, ENTRY_BYTES, LONG, UNDEFINED] = [8, 12, 4, 7];

/** A TIFF of one directory, which follows `gap` bytes that are left for pixels. */
export function writeTiff(fields: Fields, gap = 0): Buffer {
  const values = fields.map(([, value]) =>
    Array.isArray(value) ? Buffer.from(Uint32Array.from(value).buffer) : value,
  );
  const directory = HEADER_BYTES + gap + (gap % 2);
  let at = directory + 2 + ENTRY_BYTES * fields.length + 4;
  const length = values.reduce((sum, value) => sum + value.length, at);
  const tiff = Buffer.from(new SharedArrayBuffer(length));
  tiff.write('II*\0');
  tiff.writeUInt32LE(directory, 4);
  tiff.writeUInt16LE(fields.length, directory);
  fields.forEach(([tag, value], index) => {
    const [entry, bytes = Buffer.of()] = [directory + 2 + ENTRY_BYTES * index, values[index]];
    tiff.writeUInt16LE(tag, entry);
    tiff.writeUInt16LE(Array.isArray(value) ? LONG : UNDEFINED, entry + 2);
    tiff.writeUInt32LE(value.length, entry + 4);
    tiff.writeUInt32LE(bytes.length > 4 ? at : 0, entry + 8);
    if (bytes.length > 4) at += bytes.copy(tiff, at);
    else bytes.copy(tiff, entry + 8);
  });
  return tiff;
}

export const channelsOf = ({ model, alpha }: Format): number =>
  MODELS[model].colours + (alpha ? 1 : 0);

/** The canvas, and the file that is made of it: a PNG can be as large as its pixels, and is copied. */
export function canvasBytes(format: Format): number {
  return format.width * format.height * (channelsOf(format) + (format.alpha ? 4 : 1));
}

/** `besides` is the memory that its decoder takes. */
export function createCanvas(format: Format, room: Room, besides = 0): Canvas {
  const { width, height, model, alpha, profile } = format;
  if (width * height > MAX_PIXELS) throw tooManyPixels(width, height);
  room.require(canvasBytes(format) + besides);

  const channels = channelsOf(format);
  const [rowBytes, bytes] = [width * channels, width * channels * height];
  const rows = Array.from({ length: Math.ceil(height / STRIP_ROWS) }, (_, at) => at * STRIP_ROWS);
  const fields: Fields = [
    [256, [width]],
    [257, [height]],
    [258, Array<number>(channels).fill(8)],
    [262, [MODELS[model].photometric]],
    [273, rows.map((row) => HEADER_BYTES + row * rowBytes)],
    [277, [channels]],
    [278, [STRIP_ROWS]],
    [279, rows.map((row) => Math.min(STRIP_ROWS, height - row) * rowBytes)],
  ];
  if (alpha) fields.push([338, [ALPHAS[alpha]]]);
  if (profile?.toString('latin1', 16, 20) === MODELS[model].profileSpace)
    fields.push([34675, profile]);
  const tiff = writeTiff(fields, bytes);
  return { ...format, channels, tiff, pixels: tiff.subarray(HEADER_BYTES, HEADER_BYTES + bytes) };
}
