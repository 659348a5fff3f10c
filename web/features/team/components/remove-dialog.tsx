import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { ErrorBanner } from '../../../ui/error-banner';
import { FormDialog } from '../../../ui/form-dialog';
import type { Member, Team } from '../../identity/team';
import { useTeamChange } from '../api/change-team';

interface Props {
  team: Team;
  member: Member;
  onRemoved: () => void;
  onClose: () => void;
}

export function RemoveDialog({ team, member, onRemoved, onClose }: Props): ReactNode {
  const { mutate, isPending, error } = useTeamChange(() => team.remove(member));
  return (
    <FormDialog
      title="Remove this member?"
      description="They lose access to the library within a minute. What they uploaded stays."
      onSubmit={() => mutate(undefined, { onSuccess: onRemoved })}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="danger" disabled={isPending}>
            Remove
          </Button>
        </>
      }
    >
      <div className="rounded-lg border px-3.5 py-2.5 wrap-anywhere">
        <p className="font-medium">{member.name}</p>
        <p className="text-[13px] text-muted">{member.identifier}</p>
      </div>
      {error && <ErrorBanner>{error.message}</ErrorBanner>}
    </FormDialog>
  );
}
