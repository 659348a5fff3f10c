import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { CopyButton } from '../../../ui/copy-button';
import { toast } from '../../../ui/toasts';
import type { Invitation } from '../../identity/team';
import { useTeamChange } from '../api/change-team';
import { PersonRow } from './person-row';

export function InvitationRow({ invitation }: { invitation: Invitation }): ReactNode {
  const { email, role, link, revoke } = invitation;
  const { mutate, isPending } = useTeamChange(async () => revoke?.());

  return (
    <PersonRow avatar={<Mail />} title={email} detail={`Invited as ${role}`}>
      {link && (
        <>
          <input
            readOnly
            aria-label={`Invitation link for ${email}`}
            value={link}
            onFocus={(event) => event.target.select()}
            className="field font-mono text-xs text-ellipsis text-muted sm:w-56"
          />
          <CopyButton text={link} label={`Copy the link for ${email}`} />
        </>
      )}
      {revoke && (
        <Button
          aria-label={`Revoke the invitation of ${email}`}
          disabled={isPending}
          onClick={() => mutate(undefined, { onError: ({ message }) => toast(message) })}
        >
          Revoke
        </Button>
      )}
    </PersonRow>
  );
}
