import type { ImageType } from '#contract/file-types';
import { avifBoxes } from './avif-boxes';
import { pngChunks } from './png-chunks';
import { tiffEndsProperly } from './tiff-ends-properly';

const GIF = { extension: 0x21, frame: 0x2c };

/** Some encoders leave out the trailer, so the end of a frame will do. */
function gifEndsProperly(gif: Buffer): boolean {
  const byte = (at: number): number => gif[at] ?? 0;
  const paletteBytes = (flags: number): number => (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);

  let at = 13 + paletteBytes(byte(10));
  let block: number | undefined;
  while (byte(at) === GIF.extension || byte(at) === GIF.frame) {
    block = byte(at);
    at += block === GIF.extension ? 2 : 11 + paletteBytes(byte(at + 9));
    while (byte(at) > 0) at += byte(at) + 1;
    at += 1;
  }
  return at < gif.length || (at === gif.length && block === GIF.frame);
}

function pngEndsProperly(png: Buffer): boolean {
  for (const { type } of pngChunks(png)) if (type === 'IEND') return true;
  return false;
}

/** Bytes that trail the file can look like a cut box, but not like one of these. */
function avifEndsProperly(avif: Buffer): boolean {
  for (const { type, cut } of avifBoxes(avif)) if (cut) return !['mdat', 'moov'].includes(type);
  return true;
}

/**
 * Walks the file's blocks where decoding would not notice a cut: the GIF and TIFF decoders draw
 * whatever they have, and the PNG and AVIF decoders never reach an animation's later frames.
 */
export function endsProperly(file: Buffer, mime: ImageType): boolean {
  if (mime === 'image/gif') return gifEndsProperly(file);
  if (mime === 'image/png') return pngEndsProperly(file);
  if (mime === 'image/avif') return avifEndsProperly(file);
  if (mime === 'image/tiff') return tiffEndsProperly(file);
  return true;
}
