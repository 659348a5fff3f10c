import type { CSSProperties } from 'react';
import type { GalleryImage } from '#sdk/types';

/** The image's box, as large as its size container allows, known before the image has loaded. */
export function fitted({ width, height }: GalleryImage): CSSProperties {
  return {
    width: `min(${width}px, 100cqw, ${(100 * width) / height}cqh)`,
    aspectRatio: `${width} / ${height}`,
  };
}
