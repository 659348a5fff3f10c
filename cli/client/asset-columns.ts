import type { Asset } from '#sdk/types';
import { byteSize } from './terminal/plain-text';
import type { Columns } from './terminal/table';

export const ASSET_COLUMNS: Columns<Asset> = {
  ID: ({ id }) => id,
  PIXELS: ({ width, height }) => (width && height ? `${width}×${height}` : null),
  SIZE: ({ size }) => byteSize(size),
  UPLOADED: ({ created_at }) => created_at.slice(0, 10),
  SKU: ({ product_sku }) => product_sku,
  NAME: ({ path, filename }) => path ?? filename,
};
