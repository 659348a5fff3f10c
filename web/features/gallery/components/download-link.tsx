import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GalleryImage } from '#sdk/types';
import { buttonClass } from '../../../ui/button';

export function DownloadLink({ image }: { image: GalleryImage }): ReactNode {
  if (!image.download_url) return null;
  return (
    <a
      href={image.download_url}
      download={image.filename}
      className={buttonClass({ variant: 'primary' })}
    >
      <Download />
      {image.first_page_only ? 'Download first page' : 'Download'}
    </a>
  );
}
