export interface Chunk {
  type: string;
  /** Shorter than the chunk claims, if the file was cut there. */
  data: Buffer;
}

const SIGNATURE_BYTES = 8;

export function* pngChunks(png: Buffer): Generator<Chunk> {
  for (let at = SIGNATURE_BYTES; at + 8 <= png.length; at += 12 + png.readUInt32BE(at)) {
    const type = png.toString('latin1', at + 4, at + 8);
    yield { type, data: png.subarray(at + 8, at + 8 + png.readUInt32BE(at)) };
    if (type === 'IEND') return;
  }
}
