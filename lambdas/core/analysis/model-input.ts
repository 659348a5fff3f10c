import { previewBlob, type Picture, type VerifiedAsset } from '../assets/asset-record';
import { sharp } from '../imaging/sharp';
import type { Blobs } from '../ports/blobs';
import { blobKey } from '../storage/blob-keys';

/** The preview as an opaque JPEG, so that the original is never decoded again. */
export async function modelInput(images: Blobs, asset: VerifiedAsset): Promise<Uint8Array> {
  const key = blobKey(asset, previewBlob(asset.picture));
  const preview = await images.read(key);
  if (!preview) throw new Error(`The preview ${key} is missing`);
  return opaquePreview(preview, asset.picture);
}

export async function opaquePreview(
  preview: Uint8Array,
  { transparent }: Picture,
): Promise<Uint8Array> {
  if (!transparent) return preview;
  return sharp(preview).flatten({ background: 'white' }).jpeg({ quality: 92 }).toBuffer();
}
