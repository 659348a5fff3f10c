import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Asset } from '#sdk/types';
import { ButtonLink } from '../../../ui/button';
import { countOf } from '../../../ui/format';

export function DuplicateNotice({ asset }: { asset: Asset }): ReactNode {
  if (asset.near_duplicates === 0) return null;
  return (
    <div className="mb-6 flex items-center gap-2.5 rounded-lg bg-warning-wash px-3 py-2">
      <Copy className="text-warning" />
      <p className="flex-1 text-warning">
        This image has {countOf(asset.near_duplicates, 'possible duplicate')}.
      </p>
      <ButtonLink size="small" to={`/duplicates?image=${asset.id}`}>
        Review
      </ButtonLink>
    </div>
  );
}
