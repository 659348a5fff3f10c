import type { Matrix } from '../weights/safetensors';

/** The runtime multiplies by inputs × outputs; the weights are stored as outputs × inputs. */
export function transpose({ values, rows, columns }: Matrix): Float32Array {
  const transposed = new Float32Array(values.length);
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++)
      transposed[column * rows + row] = values[row * columns + column] ?? 0;
  return transposed;
}

/**
 * Signed bytes, transposed, with a scale for each output.
 *
 * On AVX2 the products of two neighbouring weights with inputs of up to 255 are summed in 16 bits,
 * which saturates if the two weights add up to more than 128. Bounding each pair keeps that from
 * happening, and leaves finer steps than bounding every weight by 64.
 */
export function quantizeByOutput({ values, rows, columns }: Matrix): {
  bytes: Int8Array;
  scales: Float32Array;
} {
  const bytes = new Int8Array(values.length);
  const scales = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    const weights = values.subarray(row * columns, (row + 1) * columns);
    let peak = 0;
    for (let column = 0; column < columns; column += 2) {
      const left = weights[column] ?? 0;
      const right = weights[column + 1] ?? 0;
      peak = Math.max(peak, Math.abs(left), Math.abs(right), Math.abs(left + right));
    }
    const scale = peak / 127 || 1;
    scales[row] = scale;
    for (let column = 0; column < columns; column++)
      bytes[column * rows + row] = Math.round((weights[column] ?? 0) / scale);
  }
  return { bytes, scales };
}

/** Bytes centred on 128, with a scale for each run of `blockSize` weights. */
export function quantizeByBlock(
  values: Float32Array,
  blockSize: number,
): { bytes: Uint8Array; scales: Float32Array } {
  const bytes = new Uint8Array(values.length);
  const scales = new Float32Array(values.length / blockSize);
  for (let start = 0; start < values.length; start += blockSize) {
    const end = start + blockSize;
    let peak = 0;
    for (let at = start; at < end; at++) peak = Math.max(peak, Math.abs(values[at] ?? 0));
    const scale = peak / 127 || 1;
    scales[start / blockSize] = scale;
    for (let at = start; at < end; at++) bytes[at] = 128 + Math.round((values[at] ?? 0) / scale);
  }
  return { bytes, scales };
}
