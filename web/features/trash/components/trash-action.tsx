import { Trash2 } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { Asset } from '#sdk/types';
import { IfMayChange } from '../../identity/rights';
import { useMoveToTrash } from '../api/change-trash';

/** For an image's card. */
export function TrashAction({
  asset,
  ...button
}: { asset: Asset } & ComponentProps<'button'>): ReactNode {
  const { mutate, isPending } = useMoveToTrash(asset);
  return (
    <IfMayChange>
      <button
        type="button"
        aria-label={`Move ${asset.filename} to Trash`}
        title="Move to Trash"
        disabled={isPending}
        onClick={() => mutate()}
        {...button}
      >
        <Trash2 />
      </button>
    </IfMayChange>
  );
}
