import { PUBLIC_BLOBS } from '#contract/cdn';
import { previewBlob } from '../assets/asset-record';
import type { Developed } from '../imaging/develop-image';
import type { Blobs } from '../ports/blobs';
import { blobKey, type VersionRef } from '../storage/blob-keys';

/** Stores a version's original, with its thumbnail and preview. */
export async function storeBlobs(
  images: Blobs,
  ref: VersionRef,
  original: Uint8Array,
  { picture, thumbnail, preview }: Developed,
): Promise<void> {
  const previewName = previewBlob(picture);
  await Promise.all([
    images.write(blobKey(ref, 'original'), original, picture.mime),
    images.write(blobKey(ref, 'thumbnail.webp'), thumbnail, PUBLIC_BLOBS['thumbnail.webp']),
    images.write(blobKey(ref, previewName), preview, PUBLIC_BLOBS[previewName]),
  ]);
}
