import { IMAGE_TYPES } from '#contract/file-types';
import type { Asset } from '#sdk/types';
import { saveFile } from '../../../ui/save-file';
import { toast } from '../../../ui/toasts';

async function save({ id, url, mime }: Asset): Promise<void> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The image answered ${response.status}`);
  saveFile(id + (mime ? IMAGE_TYPES[mime][0] : ''), await response.blob());
}

export function downloadAsset(asset: Asset): void {
  save(asset).catch(() => toast(`Failed to download ${asset.filename}`));
}
