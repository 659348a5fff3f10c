import { clientAt } from '#core/base/address-limits';
import type { Using } from '#core/base/ports';
import { unlessFull } from '#core/base/ports/storage-full';
import { assetFolder, blobKey, variantFolder } from '#core/base/storage/blob-keys';
import { rowKeys } from '#core/base/storage/row-keys';
import type { VerifiedAsset } from '#core/library/assets/asset-record';
import { readAsSystem } from '#core/library/assets/read-assets';
import { hasStoredMask, sourceBlob } from '#core/library/imaging/picture';
import { noSuchImage } from './behind-address';
import { renewPlace, takePlace } from './kept-variants';
import { underLease } from './lease';
import { nameOf, type Plan } from './plan-variant';
import { inTurn } from './render-lanes';
import { chargeRender, inLine } from './render-share';
import { renderVariant } from './rendering/render-variant';

type Stores = Using<'table' | 'images'>;

/** So many of each image cost a client nothing, so that one may go through a whole library. */
export const FREE_VARIANTS = 20;

interface Variant {
  key: string;
  size: number;
  /** Only of one that is not stored. */
  bytes?: Uint8Array;
}

const underWay = new Map<string, Promise<unknown>>();

/** Callers in one process share the work that is under way by this name. */
export function once<Result>(job: string, work: () => Promise<Result>): Promise<Result> {
  const result = underWay.get(job) ?? work().finally(() => underWay.delete(job));
  underWay.set(job, result);
  return result as Promise<Result>;
}

/** A purge that ran during the render has missed what the render wrote afterwards. */
export async function undoIfDeleted(
  { table, images }: Stores,
  asset: VerifiedAsset,
): Promise<void> {
  if (await readAsSystem(table, asset)) return;
  await images.deleteFolder(assetFolder(asset));
  await table.write([{ delete: rowKeys.keptVariants(asset) }]);
  throw noSuchImage();
}

/** Finds the variant in storage, or renders it at the client's cost and stores it if there is room. */
export async function variantOf(
  stores: Stores,
  asset: VerifiedAsset,
  plan: Plan,
  address: string,
): Promise<Variant> {
  const client = clientAt(address);
  const { table, images } = stores;
  const name = nameOf(plan);
  const key = variantFolder(asset) + name;

  async function find(): Promise<Variant | undefined> {
    const size = await images.sizeOf(key);
    return size === undefined ? undefined : { key, size };
  }

  async function keep(bytes: Uint8Array): Promise<number | undefined> {
    const count = await takePlace(stores, asset, { name, bytes: bytes.length, address });
    if (count) await images.write(key, bytes, `image/${plan.format}`);
    return count;
  }

  async function render(refund: () => Promise<unknown>): Promise<Variant> {
    const read = async (blob: Parameters<typeof blobKey>[1]): Promise<Uint8Array> =>
      (await images.read(blobKey(asset, blob))) ?? Promise.reject(noSuchImage());
    const { picture } = asset;
    const mask = plan.clipped && hasStoredMask(picture) ? await read('mask') : undefined;
    const bytes = await renderVariant(await read(sourceBlob(picture)), picture, plan, mask);
    const count = await keep(bytes).catch(unlessFull(undefined));
    if (!count) return { key, size: bytes.length, bytes };
    if (count <= FREE_VARIANTS) await refund();
    return { key, size: bytes.length };
  }

  // A client joins another's render only from the head of its own line, and never another's refusal.
  return once(`${client} ${key}`, async () => {
    const found = await find();
    if (found) return renewPlace(table, asset, name).then(() => found);
    const refund = await chargeRender(table, client, asset, plan);
    async function make(): Promise<Variant> {
      const variant = inTurn(asset, plan, () => render(refund));
      return variant.finally(() => undoIfDeleted(stores, asset));
    }
    const lease = rowKeys.renderLease(asset, name);
    return inLine(client, () => once(key, () => underLease(table, lease, { find, make })));
  });
}
