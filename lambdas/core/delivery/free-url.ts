import type { AssetRecord } from '../assets/asset-record';
import type { Put, Table } from '../ports/table';
import { PublicError } from '../public-error';
import { sha256 } from '../sha256';
import { rowKeys } from '../storage/row-keys';

/** Anyone can read a URL off a shop's pages. Only its workspace, or an export of it, has these. */
const proofOf = ({ id, createdBy }: AssetRecord): string => sha256(`${id} ${createdBy}`);

/** Pages go on naming a deleted image's URL, so it is kept for that image alone. */
export function retireUrl(asset: AssetRecord): Put {
  return { put: rowKeys.retiredUrlToken(asset.token), data: { proof: proofOf(asset) } };
}

/** For an image that comes with a URL of its own. A deployment's workspaces share one set of them. */
export async function requireFreeUrl(table: Table, asset: AssetRecord): Promise<void> {
  const holder = await table.get(rowKeys.urlToken(asset.token));
  const retired = await table.get<{ proof: string }>(rowKeys.retiredUrlToken(asset.token));
  if (!holder && (!retired || retired.data.proof === proofOf(asset))) return;
  throw new PublicError('CONFLICT', 'Another image in this deployment has this URL, or had it.', {
    details: [{ field: 'url_path', message: 'is taken' }],
  });
}
