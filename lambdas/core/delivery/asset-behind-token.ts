import { isVerified, type VerifiedAsset } from '../assets/asset-record';
import { readAsset } from '../assets/asset-store';
import type { Using } from '../ports';
import { PublicError } from '../public-error';
import { isToken } from '../random-token';
import { rowKeys, type AssetRef } from '../storage/row-keys';

export function noSuchImage(): PublicError {
  return new PublicError('NOT_FOUND', 'There is no image at this address.');
}

export async function assetBehindToken(
  { table }: Using<'table'>,
  token: string,
): Promise<VerifiedAsset | undefined> {
  const row = isToken(token) ? await table.get<AssetRef>(rowKeys.urlToken(token)) : undefined;
  const asset = row && (await readAsset(table, row.data));
  return isVerified(asset) ? asset : undefined;
}
