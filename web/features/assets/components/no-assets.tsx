import { ImagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../../ui/button';
import { EmptyState } from '../../../ui/empty-state';

export function NoAssets(): ReactNode {
  return (
    <EmptyState
      icon={ImagePlus}
      title="No assets uploaded yet."
      detail="Drop in a folder of photos, then find any of them by typing what it shows."
    >
      <ButtonLink to="/upload" variant="primary">
        Upload Your First Asset
      </ButtonLink>
    </EmptyState>
  );
}
