import type { ReactNode } from 'react';
import { useCreateWebhook } from '../api/change-webhook';
import { TermsDialog } from './terms-dialog';

export function AddWebhookDialog({ onClose }: { onClose: () => void }): ReactNode {
  const saving = useCreateWebhook();
  // Closing now would make a webhook whose secret nobody has seen.
  const close = saving.isPending ? () => undefined : onClose;
  return (
    <TermsDialog
      saving={saving}
      secret={saving.data?.secret}
      onSubmit={saving.mutate}
      onClose={close}
    />
  );
}
