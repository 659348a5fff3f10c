import { withMemory } from '#core/base/memory-budget';
import type { Blobs } from '#core/base/ports/blobs';
import { blobKey } from '#core/base/storage/blob-keys';
import type { VerifiedAsset } from '#core/library/assets/asset-record';
import { decodeCost } from '#core/library/imaging/decode-cost';
import { decodeImage } from '#core/library/imaging/decode-image';
import { sourceBlob } from '#core/library/imaging/picture';
import { isEnlargement, spectrumOf, type Size, type Spectrum } from './detail';
import type { Two } from './pair-store';

/** It bounds the memory. Two copies that are both larger are told apart by their pixels. */
const LONGEST_SIDE = 8192;

const pixelsOf = ({ picture }: VerifiedAsset): number => picture.width * picture.height;
const isDrawing = ({ picture }: VerifiedAsset): boolean => picture.mime === 'image/svg+xml';

/** Twice the smaller one's size shows all that is looked for. */
function spectrum(
  images: Blobs,
  asset: VerifiedAsset,
  smaller: Size,
): Promise<Spectrum | undefined> {
  const { workspace, file, picture } = asset;
  const side = Math.min(2 * Math.max(smaller.width, smaller.height), LONGEST_SIDE);
  const bytes =
    (picture.full ?? file).size + decodeCost(picture) + 4 * Math.min(side ** 2, pixelsOf(asset));
  return withMemory({ workspace, bytes }, async () => {
    const original = await images.read(blobKey(asset, sourceBlob(picture)));
    return original && spectrumOf(await decodeImage(original, picture, side), smaller);
  });
}

/** Whether the copy with more pixels has no more detail. No raster has more than a drawing. */
export async function holdsEnlargement(
  images: Blobs,
  a: VerifiedAsset,
  b: VerifiedAsset,
): Promise<boolean> {
  if (pixelsOf(a) === pixelsOf(b)) return false;
  const [large, small] = pixelsOf(a) > pixelsOf(b) ? [a, b] : [b, a];
  if (isDrawing(large) || isDrawing(small)) return !isDrawing(large);
  const ours = await spectrum(images, large, small.picture);
  const theirs = await spectrum(images, small, small.picture);
  return ours !== undefined && theirs !== undefined && isEnlargement(ours, theirs);
}

export function betterFirst(
  a: VerifiedAsset,
  b: VerifiedAsset,
  enlarged: boolean,
): Two<VerifiedAsset> {
  const morePixels = (pixelsOf(a) - pixelsOf(b)) * (enlarged ? -1 : 1);
  const lead = morePixels || a.file.size - b.file.size || (a.id < b.id ? 1 : -1);
  return lead > 0 ? [a, b] : [b, a];
}
