import type { ReactNode } from 'react';
import type { Collection } from '#sdk/types';
import { Button } from '../../../ui/button';
import { ErrorBanner } from '../../../ui/error-banner';
import { FormDialog } from '../../../ui/form-dialog';
import { useDeleteCollection } from '../api/delete-collection';

interface Props {
  collection: Collection;
  onDeleted?: () => void;
  onClose: () => void;
}

export function DeleteCollectionDialog({ collection, onDeleted, onClose }: Props): ReactNode {
  const { mutate, isPending, error } = useDeleteCollection(collection.id, () => {
    onClose();
    onDeleted?.();
  });
  return (
    <FormDialog
      title="Delete this collection?"
      onSubmit={() => mutate()}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="danger" disabled={isPending}>
            {isPending ? 'Deleting...' : 'Delete'}
          </Button>
        </>
      }
    >
      <p className="wrap-anywhere">The images in "{collection.name}" stay in the library.</p>
      <p className="text-muted">Its share links stop working. This cannot be undone.</p>
      {error && <ErrorBanner>{error.message}</ErrorBanner>}
    </FormDialog>
  );
}
