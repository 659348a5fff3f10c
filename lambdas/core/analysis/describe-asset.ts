import { isVerified, type AssetRecord } from '../assets/asset-record';
import { readAsset, updateAsset } from '../assets/asset-store';
import type { Using } from '../ports';
import { ModelRefusalError } from '../ports/models';
import type { AssetRef } from '../storage/row-keys';
import { withAltText } from './alt-text';
import { explainFailure, type Attempt } from './model-failure';
import { modelInput } from './model-input';
import { readingFor } from './read-asset-text';

export async function describeAsset(
  { table, images, models }: Using<'table' | 'images' | 'models'>,
  ref: AssetRef,
  attempt: Attempt,
): Promise<void> {
  const asset = await readAsset(table, ref);
  if (!isVerified(asset) || asset.description.status === 'done') return;

  const seenVersion = asset.version;

  async function conclude(outcome: AssetRecord['description'], textLikely = false): Promise<void> {
    await updateAsset(table, ref, ({ version, description: { status, findings }, reading }) =>
      status === 'done' || version !== seenVersion
        ? undefined
        : { description: { findings, ...outcome }, reading: readingFor(reading, textLikely) },
    );
  }

  if (models.status().description === 'off') return conclude({ status: 'off' });
  try {
    const { textLikely, ...findings } = await models.describe(await modelInput(images, asset));
    await conclude({ status: 'done', findings: withAltText(findings) }, textLikely);
  } catch (error) {
    const refused = error instanceof ModelRefusalError;
    if (refused || attempt.last) await conclude({ status: 'failed', error: explainFailure(error) });
    if (!refused) throw error;
  }
}
