const PATCH_SIDE = 16;
const CHANNELS = 3;

export const PATCH_VALUES = CHANNELS * PATCH_SIDE ** 2;

export function patchCount(side: number): number {
  return (side / PATCH_SIDE) ** 2;
}

/**
 * Cuts a square of RGB bytes into patches scaled to −1..1, each laid out like a filter of the
 * model's first convolution, which thereby becomes a plain matrix product.
 */
export function toPatches(rgb: Uint8Array, side: number): Float32Array {
  const patches = new Float32Array(rgb.length);
  let next = 0;
  for (let top = 0; top < side; top += PATCH_SIDE)
    for (let left = 0; left < side; left += PATCH_SIDE)
      for (let channel = 0; channel < CHANNELS; channel++)
        for (let y = top; y < top + PATCH_SIDE; y++)
          for (let x = left; x < left + PATCH_SIDE; x++)
            patches[next++] = (rgb[(y * side + x) * CHANNELS + channel] ?? 0) / 127.5 - 1;
  return patches;
}
