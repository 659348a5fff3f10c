import { IMAGE_TYPES } from '#contract/file-types';
import type { Asset } from '#sdk/types';
import { toast } from '../../../ui/toasts';

/** The browser reads the blob after the click returns, and does not say when it has finished. */
const KEEP_BLOB_MS = 60_000;

async function save({ id, url, mime }: Asset): Promise<void> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The image answered ${response.status}`);

  const link = document.createElement('a');
  link.href = URL.createObjectURL(await response.blob());
  link.download = id + (mime ? IMAGE_TYPES[mime][0] : '');
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_BLOB_MS);
}

export function downloadAsset(asset: Asset): void {
  save(asset).catch(() => toast(`Failed to download ${asset.filename}`));
}
