import type { ReactNode } from 'react';
import type { Webhook } from '#sdk/types';
import { Button } from '../../../ui/button';
import { ErrorBanner } from '../../../ui/error-banner';
import { FormDialog } from '../../../ui/form-dialog';
import { useDeleteWebhook } from '../api/change-webhook';

interface Props {
  webhook: Webhook;
  onClose: () => void;
}

export function DeleteWebhookDialog({ webhook: { id, url }, onClose }: Props): ReactNode {
  const { mutate, isPending, error } = useDeleteWebhook();
  return (
    <FormDialog
      title="Delete Webhook"
      onSubmit={() => mutate(id, { onSuccess: onClose })}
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
      <p className="wrap-anywhere">Stop sending events to {url}?</p>
      <p className="text-muted">
        Its log, its secret and whatever has yet to reach it go too. This cannot be undone.
      </p>
      {error && <ErrorBanner>{error.message}</ErrorBanner>}
    </FormDialog>
  );
}
