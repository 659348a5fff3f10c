import type { VerifiedAsset } from '../assets/asset-record';
import type { Fingerprint } from './fingerprint-store';
import { BACKDROPS, planesOf } from './planes';
import { SKETCH_SIZE, sketchOf } from './sketch';

/** Smaller icons differ by a few pixels, which is no more than copies do. */
const SMALLEST_SIDE = 48;

export async function takeFingerprint(
  { workspace, id, version, picture }: VerifiedAsset,
  thumbnail: Uint8Array,
): Promise<Fingerprint> {
  const fingerprint: Fingerprint = { workspace, id, version, sketches: [] };
  if (Math.max(picture.width, picture.height) < SMALLEST_SIDE) return fingerprint;

  for (const backdrop of picture.transparent ? BACKDROPS : BACKDROPS.slice(0, 1)) {
    const sketch = sketchOf(await planesOf(thumbnail, SKETCH_SIZE, backdrop));
    if (sketch) fingerprint.sketches.push(sketch);
  }
  return fingerprint;
}
