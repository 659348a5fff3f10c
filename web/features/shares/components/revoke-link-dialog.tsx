import type { ReactNode } from 'react';
import type { Share } from '#sdk/types';
import { Button } from '../../../ui/button';
import { ErrorBanner } from '../../../ui/error-banner';
import { FormDialog } from '../../../ui/form-dialog';
import { useRevokeShare } from '../api/change-share';

interface Props {
  share: Share;
  onClose: () => void;
}

export function RevokeLinkDialog({ share, onClose }: Props): ReactNode {
  const { mutate, isPending, error } = useRevokeShare();
  return (
    <FormDialog
      title="Revoke link"
      onSubmit={() => mutate(share.id, { onSuccess: onClose })}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="danger" disabled={isPending}>
            {isPending ? 'Revoking...' : 'Revoke'}
          </Button>
        </>
      }
    >
      <p className="wrap-anywhere">Are you sure you want to revoke the link "{share.name}"?</p>
      <p className="text-muted">
        Its gallery closes at once, and its images stop loading within five minutes.
        {share.uploads && ' What arrived by it stays in the library.'} This cannot be undone.
      </p>
      {error && <ErrorBanner>{error.message}</ErrorBanner>}
    </FormDialog>
  );
}
