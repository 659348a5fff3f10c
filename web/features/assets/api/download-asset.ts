import { IMAGE_TYPES } from '#contract/file-types';
import type { Asset } from '#sdk/types';
import { saveFile } from '../../../ui/save-file';
import { toast } from '../../../ui/toasts';
import { currentUrl } from '../current-url';

async function save(asset: Asset): Promise<void> {
  const { id, url, mime } = asset;
  const response = await fetch(currentUrl(url, asset));
  if (!response.ok) throw new Error(`The image answered ${response.status}`);
  saveFile(id + (mime ? IMAGE_TYPES[mime][0] : ''), await response.blob());
}

export function downloadAsset(asset: Asset): void {
  save(asset).catch(() => toast(`Failed to download ${asset.filename}`));
}
