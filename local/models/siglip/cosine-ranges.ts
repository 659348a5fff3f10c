import type { CosineRange } from '#core/ports/cosine-range';
import type { Models } from '#core/ports/models';

/**
 * A text and an image never come close in SigLIP's space, and two images are never far apart. The
 * text floor is set by one-word queries, whose right answers lie far below those of a sentence.
 */
const COSINE_RANGES: Record<'text' | 'image', CosineRange> = {
  text: { unrelated: 0.01, certain: 0.15 },
  image: { unrelated: 0.6, certain: 1 },
};

export const cosineRange: Models['cosineRange'] = (from) => Promise.resolve(COSINE_RANGES[from]);
