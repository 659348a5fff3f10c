import type { ReactNode } from 'react';
import { useBlocker } from 'react-router';
import { Button } from '../../../ui/button';
import { FormDialog } from '../../../ui/form-dialog';
import { useUnloadWarning } from '../../../ui/use-unload-warning';

/** While it is rendered, leaving the screen takes a confirmation. */
export function LeaveGuard(): ReactNode {
  const blocker = useBlocker(true);
  useUnloadWarning(() => true);
  if (blocker.state !== 'blocked') return null;

  return (
    <FormDialog
      title="Stop replacing?"
      description="The images replaced so far keep their new versions. The rest stay as they are."
      onSubmit={() => blocker.proceed()}
      onClose={() => blocker.reset()}
      actions={
        <>
          <Button onClick={() => blocker.reset()}>Stay</Button>
          <Button type="submit" variant="danger">
            Stop and leave
          </Button>
        </>
      }
    />
  );
}
