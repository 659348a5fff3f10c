import type { AssetRecord } from '../../assets/asset-record';

/** Why an image is left as it is. */
export interface Refusal {
  outcome: 'failed' | 'skipped';
  message: string;
}

/** One task of a page, ready to be carried out. */
export type Step = { row?: number; name?: string } & (
  | { id: string; change: (asset: AssetRecord) => AssetRecord | Refusal; ifGone: Refusal }
  | { id?: undefined; refusal: Refusal }
);

export const failed = (message: string): Refusal => ({ outcome: 'failed', message });
export const skipped = (message: string): Refusal => ({ outcome: 'skipped', message });

export const NO_SUCH_IMAGE = 'There is no image with this id in this workspace.';
