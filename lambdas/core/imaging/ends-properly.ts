import type { ImageType } from '#contract/file-types';
import { tiffEndsProperly } from './tiff-ends-properly';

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

/**
 * Walks the file's blocks where decoding would not notice a cut: the GIF and TIFF decoders
 * draw whatever they have, and the PNG decoder never reaches an animation's later frames.
 */
export function endsProperly(bytes: Uint8Array, mime: ImageType): boolean {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (mime === 'image/gif') return gifEndsProperly(buffer);
  if (mime === 'image/png') return pngEndsProperly(buffer);
  if (mime === 'image/tiff') return tiffEndsProperly(buffer);
  return true;
}
