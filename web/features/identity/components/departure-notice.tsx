import { useEffect, useRef } from 'react';
import { toast } from '../../../ui/toasts';
import { useIdentity } from '../identity';

/** Says why the workspace has changed, when a person leaves the active one or is removed. */
export function DepartureNotice(): null {
  const { session } = useIdentity();
  const last = useRef(session?.organization);

  useEffect(() => {
    const left = last.current;
    last.current = session?.organization;
    if (!left || !session || session.organization) return;
    if (session.organizations.some(({ id }) => id === left.id)) return;
    toast(`You are no longer a member of ${left.name}`);
  }, [session]);

  return null;
}
