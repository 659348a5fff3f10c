import sharp from 'sharp';

// No image is read twice, so libvips' cache would only hold on to memory.
sharp.cache(false);

export { sharp };

/** Photoshop allows 56, and sharp only five unless it is told. */
export const MOST_CHANNELS = 64;

const BRAND = { start: 8, end: 12 };

/** libvips refuses an animated AVIF by its brand, though it can read the still that it holds. */
export function rasterSource(bytes: Uint8Array): Uint8Array {
  if (String.fromCharCode(...bytes.subarray(4, BRAND.end)) !== 'ftypavis') return bytes;
  const still = Buffer.from(bytes);
  still.write('avif', BRAND.start);
  return still;
}
