import type { ReactNode } from 'react';
import type { Webhook, WebhookParams } from '#sdk/types';
import { useUpdateWebhook } from '../api/change-webhook';
import { TermsDialog } from './terms-dialog';

interface Props {
  webhook: Webhook;
  onClose: () => void;
}

export function ChangeWebhookDialog({ webhook, onClose }: Props): ReactNode {
  const saving = useUpdateWebhook(webhook.id);

  function save({ url, ...terms }: WebhookParams) {
    // A URL that is sent is looked up again, which fails while its host is away.
    saving.mutate(url === webhook.url ? terms : { url, ...terms }, { onSuccess: onClose });
  }

  return <TermsDialog webhook={webhook} saving={saving} onSubmit={save} onClose={onClose} />;
}
