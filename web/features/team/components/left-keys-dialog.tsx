import type { ReactNode } from 'react';
import type { ApiKey } from '#contract/api-key';
import { Button } from '../../../ui/button';
import { ErrorBanner } from '../../../ui/error-banner';
import { FormDialog } from '../../../ui/form-dialog';
import { formatDate } from '../../../ui/format';
import { useRevokeLeftKeys } from '../api/left-keys';

interface Props {
  keys: ApiKey[];
  onClose: () => void;
}

export function LeftKeysDialog({ keys, onClose }: Props): ReactNode {
  const { mutate: revoke, isPending, error } = useRevokeLeftKeys();
  return (
    <FormDialog
      title="Revoke the keys left behind?"
      description="A key outlives its creator's membership. Whoever holds one can reach this library until it is revoked, and whatever uses it stops then."
      onSubmit={() => revoke(keys)}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Not Now</Button>
          <Button type="submit" variant="danger" disabled={isPending}>
            Revoke All
          </Button>
        </>
      }
    >
      <ul className="divide-y rounded-lg border">
        {keys.map((key) => (
          <li key={key.id} className="flex items-center gap-3 px-3.5 py-2.5">
            <div className="min-w-0 flex-1">
              <p className="truncate font-medium">{key.name}</p>
              <p className="truncate font-mono text-xs text-muted">{key.key_prefix}…</p>
              <p className="text-xs text-muted">
                {key.last_used_at ? `Last used ${formatDate(key.last_used_at)}` : 'Never used'}
              </p>
            </div>
            <Button
              size="small"
              aria-label={`Revoke ${key.name}`}
              disabled={isPending}
              onClick={() => revoke([key])}
            >
              Revoke
            </Button>
          </li>
        ))}
      </ul>
      {error && <ErrorBanner>{error.message}</ErrorBanner>}
    </FormDialog>
  );
}
