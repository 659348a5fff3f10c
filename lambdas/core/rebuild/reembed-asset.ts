import { explainFailure, type Attempt } from '../analysis/model-failure';
import { modelInput } from '../analysis/model-input';
import { vectorWrite } from '../analysis/vector-rows';
import { isVerified, type AssetRecord } from '../assets/asset-record';
import { readAsset, readAssetRow, updateAsset } from '../assets/asset-store';
import { assetWrites } from '../assets/asset-writes';
import type { Using } from '../ports';
import { ModelRefusalError, ModelUnavailableError } from '../ports/models';
import type { Put, Table } from '../ports/table';
import type { VersionRef } from '../storage/blob-keys';
import { retryConflicts } from '../storage/retry-conflicts';
import type { AssetRef } from '../storage/row-keys';

/** The asset is written back as it is: that keeps a vector from outliving it, and prompts index sync. */
function storeVector(table: Table, ref: VersionRef, vector: Put): Promise<void> {
  return retryConflicts(async () => {
    const row = await readAssetRow(table, ref);
    if (row?.data.version === ref.version)
      await table.write([...assetWrites(ref, row, row.data), vector]);
  });
}

/**
 * Gives whether it made a vector. An image that the model fails on must not hold up the rest, so
 * its analysis counts as failed, which a person can retry.
 */
export async function reembedAsset(
  { table, images, models }: Using<'table' | 'images' | 'models'>,
  ref: AssetRef,
  attempt: Attempt,
): Promise<boolean> {
  const asset = await readAsset(table, ref);
  if (!isVerified(asset)) return false;
  try {
    const { vector } = await models.embedImage(await modelInput(images, asset));
    await storeVector(table, asset, vectorWrite(ref, models.embeddingModel, vector));
    return true;
  } catch (error) {
    const hopeless = error instanceof ModelRefusalError || attempt.last;
    if (!hopeless || error instanceof ModelUnavailableError) throw error;
    await updateAsset(table, ref, ({ analysis }): Partial<AssetRecord> | undefined =>
      analysis.status === 'done'
        ? { analysis: { ...analysis, status: 'failed', error: explainFailure(error) } }
        : undefined,
    );
    return false;
  }
}
