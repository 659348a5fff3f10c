import type { CosineRange } from '#core/ports/models';

/** A text and an image never come close in SigLIP's space, and two images are never far apart. */
export const COSINE_RANGES: Record<'text' | 'image', CosineRange> = {
  text: { unrelated: 0.02, certain: 0.15 },
  image: { unrelated: 0.55, certain: 1 },
};
