import type { ImageType } from '#contract/file-types';

const GIF = { extension: 0x21, frame: 0x2c };

function gifEndsProperly(gif: Buffer): boolean {
  const byte = (at: number): number => gif[at] ?? 0;
  const paletteBytes = (flags: number): number => (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);

  let at = 13 + paletteBytes(byte(10));
  while (byte(at) === GIF.extension || byte(at) === GIF.frame) {
    at += byte(at) === GIF.extension ? 2 : 11 + paletteBytes(byte(at + 9));
    while (byte(at) > 0) at += byte(at) + 1;
    at += 1;
  }
  return at < gif.length;
}

function pngEndsProperly(png: Buffer): boolean {
  for (let at = 8; at + 8 <= png.length; at += 12 + png.readUInt32BE(at)) {
    if (png.toString('latin1', at + 4, at + 8) === 'IEND') return true;
  }
  return false;
}

const TIFF = {
  classic: 42,
  /** The bytes that one value of each field type takes. */
  typeBytes: [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4],
  /** Directories can point in a circle, so the walk has to end by itself. */
  maxFields: 100_000,
};

function tiffEndsProperly(tiff: Buffer): boolean {
  const view = new DataView(tiff.buffer, tiff.byteOffset, tiff.length);
  const littleEndian = tiff[0] === 0x49;
  const short = (at: number): number => view.getUint16(at, littleEndian);
  const long = (at: number): number => view.getUint32(at, littleEndian);
  if (short(2) !== TIFF.classic) return true;

  let seen = 0;
  for (let directory = long(4); directory !== 0 && seen++ < TIFF.maxFields;) {
    if (directory + 2 > tiff.length) return false;
    const end = directory + 2 + 12 * short(directory);
    if (end + 4 > tiff.length) return false;
    for (let field = directory + 2; field < end; field += 12, seen++) {
      const bytes = (TIFF.typeBytes[short(field + 2)] ?? 0) * long(field + 4);
      if (bytes > 4 && long(field + 8) + bytes > tiff.length) return false;
    }
    directory = long(end);
  }
  return true;
}

/**
 * Walks the file's blocks where decoding would not notice a cut: the GIF decoder draws whatever
 * it has, and the others never reach later frames, pages or layers.
 */
export function endsProperly(bytes: Uint8Array, mime: ImageType): boolean {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (mime === 'image/gif') return gifEndsProperly(buffer);
  if (mime === 'image/png') return pngEndsProperly(buffer);
  if (mime === 'image/tiff') return tiffEndsProperly(buffer);
  return true;
}
