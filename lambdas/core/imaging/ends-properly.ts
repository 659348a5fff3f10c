import type { ImageType } from '#contract/file-types';
import { avifBoxes } from './avif-boxes';
import { pngChunks } from './png-chunks';
import { tiffEndsProperly } from './tiff-ends-properly';
import { walkGif } from './walk-gif';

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
  if (mime === 'image/gif') return walkGif(file).whole;
  if (mime === 'image/png') return pngEndsProperly(file);
  if (mime === 'image/avif') return avifEndsProperly(file);
  if (mime === 'image/tiff') return tiffEndsProperly(file);
  return true;
}
