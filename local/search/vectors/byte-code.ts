import { STRIDE } from './kernels';

/** A code is a float, the step, and then a signed byte for each dimension. */
export const STEP_BYTES = 4;

/** The Walsh-Hadamard transform, in place, after flipping a fixed half of the signs. */
function mix(values: Float32Array, seed: number): void {
  const { length } = values;
  const scale = 1 / Math.sqrt(length);
  for (let at = 0, state = seed; at < length; at++) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    values[at] = (values[at] ?? 0) * scale * ((state >> 31) | 1);
  }
  for (let span = 1; span < length; span *= 2)
    for (let start = 0; start < length; start += 2 * span)
      for (let at = start; at < start + span; at++) {
        const left = values[at] ?? 0;
        const right = values[at + span] ?? 0;
        values[at] = left + right;
        values[at + span] = left - right;
      }
}

/**
 * Keeps every inner product, and spreads a model's few large dimensions over all of them, so that
 * rounding errs evenly. Stored codes depend on it, so it is part of the index's layout.
 */
export function rotate(vector: Float32Array): Float32Array {
  const rotated = new Float32Array(Math.ceil(vector.length / STRIDE) * STRIDE);
  rotated.set(vector);
  // The transform takes a power of two, so it goes over two windows that overlap.
  const window = 2 ** Math.floor(Math.log2(rotated.length));
  mix(rotated.subarray(0, window), 1);
  mix(rotated.subarray(-window), 2);
  mix(rotated.subarray(0, window), 3);
  return rotated;
}

/** A quarter of the vector's size. Its cosines are off by about 0.0003. */
export function byteCode(vector: Float32Array): Uint8Array {
  const rotated = rotate(vector);
  let peak = 0;
  for (const value of rotated) peak = Math.max(peak, Math.abs(value));
  const step = peak / 127 || 1;

  const code = Buffer.alloc(STEP_BYTES + rotated.length);
  code.writeFloatLE(step);
  for (let at = 0; at < rotated.length; at++)
    code[STEP_BYTES + at] = Math.floor((rotated[at] ?? 0) / step + 0.5);
  return code;
}
