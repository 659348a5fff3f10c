import type { ImageType } from '#contract/file-types';
import { avifBoxes } from './avif-boxes';
import { pngChunks } from './png-chunks';

/** A still that stands in where animation is not understood counts too, as it does in Pillow. */
function pngFrames(png: Buffer): number {
  let [frames, standIn] = [0, 1];
  for (const { type, data } of pngChunks(png)) {
    if (type === 'IDAT') break;
    if (type === 'acTL' && data.length >= 4) frames = data.readUInt32BE(0);
    if (type === 'fcTL') standIn = 0;
  }
  return frames + standIn;
}

function boxAt(parent: Buffer, [name, ...rest]: string[]): Buffer | undefined {
  if (name === undefined) return parent;
  for (const { type, data } of avifBoxes(parent)) if (type === name) return boxAt(data, rest);
  return undefined;
}

function avifFrames(avif: Buffer): number {
  const sampleSizes = boxAt(avif, ['moov', 'trak', 'mdia', 'minf', 'stbl', 'stsz']);
  return sampleSizes && sampleSizes.length >= 12 ? sampleSizes.readUInt32BE(8) : 1;
}

/**
 * More than 1 for an animation. sharp counts and decodes the frames of GIF and WebP, as `pages`,
 * but sees only the first of a PNG or an AVIF. A TIFF's pages are no animation.
 */
export function countFrames(file: Buffer, mime: ImageType, pages = 1): number {
  if (mime === 'image/png') return Math.max(1, pngFrames(file));
  if (mime === 'image/avif') return Math.max(1, avifFrames(file));
  return mime === 'image/tiff' ? 1 : pages;
}
