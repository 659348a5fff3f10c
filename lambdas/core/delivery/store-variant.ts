import type { VerifiedAsset } from '../assets/asset-record';
import { readAsset } from '../assets/asset-store';
import type { Using } from '../ports';
import { assetFolder, blobKey } from '../storage/blob-keys';
import { rowKeys } from '../storage/row-keys';
import { openFolder, spend, variantFolders } from './allowance';
import { noSuchImage } from './asset-behind-token';
import { underLease } from './lease';
import { nameOf, type Plan } from './plan-variant';
import { inTurn } from './render-lanes';
import { renderVariant } from './rendering/render-variant';

type Stores = Using<'table' | 'images'>;

export interface StoredVariant {
  key: string;
  size: number;
  contentType: string;
}

/** Spares the callers in one process the wait for each other's lease. */
const underWay = new Map<string, Promise<StoredVariant | undefined>>();

/** A purge that ran during the render has missed what the render wrote afterwards. */
async function undoIfDeleted({ table, images }: Stores, asset: VerifiedAsset): Promise<void> {
  if (await readAsset(table, asset)) return;
  await images.deleteFolder(assetFolder(asset));
  await table.write([{ delete: rowKeys.allowance(asset) }]);
  throw noSuchImage();
}

/** Finds the variant in storage, or renders it once. Gives nothing if the allowance forbids that. */
export async function storeVariant(
  stores: Stores,
  asset: VerifiedAsset,
  plan: Plan,
  cost: 'counted' | 'free',
): Promise<StoredVariant | undefined> {
  const { table, images } = stores;
  const name = nameOf(plan);
  const contentType = `image/${plan.format}`;
  const { first, later } = variantFolders(asset);
  const free = cost === 'free';

  async function find(): Promise<StoredVariant | undefined> {
    for (const key of [first + name, later + name]) {
      const size = await images.sizeOf(key);
      if (size !== undefined) return { key, size, contentType };
    }
    return undefined;
  }

  async function make(key: string): Promise<StoredVariant | undefined> {
    // Counted first, so that renders which fail are bounded too.
    if (!free && !(await spend(table, asset, 'variants', 1))) return undefined;
    const original = await images.read(blobKey(asset, 'original'));
    if (!original) throw noSuchImage();
    const bytes = await renderVariant(original, asset.picture, plan);
    if (!free && !(await spend(table, asset, 'bytes', bytes.length))) return undefined;
    await images.write(key, bytes, contentType);
    return { key, size: bytes.length, contentType };
  }

  async function findOrMake(): Promise<StoredVariant | undefined> {
    const found = await find();
    if (found) return found;
    return inTurn(asset, plan, async () => {
      const folder = free ? first : await openFolder(stores, asset);
      if (folder === undefined) return undefined;
      const lease = rowKeys.renderLease(asset, name);
      const work = { find, make: () => make(folder + name) };
      return underLease(table, lease, work).finally(() => undoIfDeleted(stores, asset));
    });
  }

  const job = `${cost} ${first}${name}`;
  const result = underWay.get(job) ?? findOrMake().finally(() => underWay.delete(job));
  underWay.set(job, result);
  return result;
}
