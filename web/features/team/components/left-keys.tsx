import { KeyRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../ui/button';
import { ErrorBanner } from '../../../ui/error-banner';
import { countOf } from '../../../ui/format';
import type { Member, Team } from '../../identity/team';
import { useLeftKeys } from '../api/left-keys';
import { LeftKeysDialog } from './left-keys-dialog';

interface Props {
  team: Team;
  members: Member[];
  /** Someone whom this admin has just removed. Their keys are shown unasked. */
  removed?: Member;
}

/** Stays for as long as anyone who was removed, or who left, has a key that works. */
export function LeftKeys({ team, members, removed }: Props): ReactNode {
  const memberIds = members.flatMap(({ userId }) => userId ?? []);
  const { data: keys = [], error } = useLeftKeys(team, memberIds);
  const [showing, setShowing] = useState<'theirs' | 'all' | null>('theirs');

  if (error)
    return (
      <ErrorBanner>Former members' API keys could not be checked: {error.message}</ErrorBanner>
    );
  if (keys.length === 0) return null;
  const shown = showing === 'all' ? keys : keys.filter((key) => key.created_by === removed?.userId);

  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2 rounded-lg bg-danger-wash px-3 py-2.5">
      <p className="flex flex-1 basis-56 gap-2 text-danger">
        <KeyRound className="mt-0.5" />
        Former members still hold {countOf(keys.length, 'active API key')}.
      </p>
      <Button size="small" onClick={() => setShowing('all')}>
        Review Keys
      </Button>
      {showing && shown.length > 0 && (
        <LeftKeysDialog keys={shown} onClose={() => setShowing(null)} />
      )}
    </div>
  );
}
