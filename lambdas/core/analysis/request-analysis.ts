import { requirePermission, type Caller } from '../access/caller';
import { isVerified, type AssetRecord } from '../assets/asset-record';
import { updateAsset } from '../assets/asset-store';
import { getAsset, noSuchAsset } from '../assets/get-asset';
import { seenBy } from '../duplicates/flag';
import type { Using } from '../ports';
import { PublicError } from '../public-error';

/** Marks the model steps as pending; the change feed does the rest. Old findings stay until then. */
export async function requestAnalysis(
  { table }: Using<'table'>,
  caller: Caller,
  id: string,
): Promise<AssetRecord> {
  // The answer is the whole asset.
  requirePermission(caller, 'images.read');
  const asset = await getAsset({ table }, caller, id);
  if (!isVerified(asset)) {
    throw new PublicError('CONFLICT', 'This upload has no verified image for the models to see.');
  }
  const updated = await updateAsset(table, asset, ({ analysis, description, reading }) => ({
    analysis: { status: 'pending', findings: analysis.findings },
    description: { status: 'pending', findings: description.findings },
    reading: reading && { status: 'pending', findings: reading.findings },
  }));
  if (!updated) throw noSuchAsset();
  return seenBy(caller, updated);
}
