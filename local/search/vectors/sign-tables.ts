import { HIGHEST_ENTRY } from './kernels';

/** A query's inner product with some signs is `unit` × the sum of the entries they pick + `least`. */
export interface SignTables {
  entries: Uint8Array;
  unit: number;
  least: number;
}

/** For every four dimensions, what each of their sixteen patterns of signs adds to the product. */
export function signTables(query: Float32Array): SignTables {
  const gains = new Float32Array(query.length * 4);
  let least = 0;
  let most = 0;
  for (const [dimension, value] of query.entries()) {
    const [table, bit] = [dimension >> 2, dimension & 3];
    least -= Math.abs(value);
    for (let pattern = 0; pattern < 16; pattern++) {
      const at = 16 * table + pattern;
      const gain = (gains[at] ?? 0) + Math.abs(value) + ((pattern >> bit) & 1 ? -value : value);
      gains[at] = gain;
      most = Math.max(most, gain);
    }
  }
  const unit = most / HIGHEST_ENTRY || 1;
  return { entries: new Uint8Array(gains.map((gain) => Math.round(gain / unit))), unit, least };
}
