import type { Put, Table } from '../ports/table';
import { rowKeys, type AssetRef } from '../storage/row-keys';

/** Little-endian 32-bit floats, in base64. */
interface VectorRow {
  floats: string;
}

export function vectorWrite(ref: AssetRef, model: string, vector: Float32Array): Put {
  const bytes = Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength);
  const data: VectorRow = { floats: bytes.toString('base64') };
  return { put: rowKeys.vector(ref, model), data };
}

export async function readVector(
  table: Table,
  ref: AssetRef,
  model: string,
): Promise<Float32Array | undefined> {
  const row = await table.get<VectorRow>(rowKeys.vector(ref, model));
  // A decoded Buffer lies anywhere in a shared pool; floats need an aligned copy.
  return row && new Float32Array(Uint8Array.from(Buffer.from(row.data.floats, 'base64')).buffer);
}
