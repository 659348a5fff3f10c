import { SIGLIP, SIGLIP_384 } from '../weights/pinned-models';

/**
 * The embedding models to choose from. They differ in their weights and in the side of the square
 * that they see. All use the thresholds that were tuned on the default.
 */
export const VARIANTS = {
  siglip: { pinned: SIGLIP, side: 224 },
  'siglip-384': { pinned: SIGLIP_384, side: 384 },
} as const;

export type Variant = keyof typeof VARIANTS;

export const DEFAULT_VARIANT: Variant = 'siglip';
