import { CDN_CACHE_SECONDS } from '#contract/cdn';
import { isVerified, type VerifiedAsset } from '../assets/asset-record';
import { readAsset } from '../assets/asset-store';
import type { Using } from '../ports';
import { PublicError } from '../public-error';
import { isToken } from '../random-token';
import { blobKey } from '../storage/blob-keys';
import { rowKeys, type AssetRef } from '../storage/row-keys';

/** The CDN and then a browser may each keep the redirect, so its target has to outlive both. */
const SIGNED_URL_SECONDS = 3 * CDN_CACHE_SECONDS;

export type Delivery = { bytes: Uint8Array } | { location: string };

export function noSuchImage(): PublicError {
  return new PublicError('NOT_FOUND', 'There is no image at this address.');
}

export async function assetBehindToken(
  { table }: Using<'table'>,
  token: string,
): Promise<VerifiedAsset> {
  const row = isToken(token) ? await table.get<AssetRef>(rowKeys.urlToken(token)) : undefined;
  const asset = row && (await readAsset(table, row.data));
  if (!isVerified(asset)) throw noSuchImage();
  return asset;
}

export async function deliverOriginal(
  { images, settings }: Using<'images' | 'settings'>,
  asset: VerifiedAsset,
): Promise<Delivery> {
  const key = blobKey(asset, 'original');
  if (asset.file.size > settings.maxInlineBytes) {
    const response = { contentType: asset.picture.mime, expiresInSeconds: SIGNED_URL_SECONDS };
    return { location: await images.presignGet(key, response) };
  }
  const bytes = await images.read(key);
  if (!bytes) throw noSuchImage();
  return { bytes };
}
