import { type ReactNode, useState } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import { useIdentity } from '../features/identity/identity';
import { Toasts } from '../ui/toasts';
import { Frame } from './frame/frame';
import { WorkspaceScope } from './workspace-scope';

export function ProtectedLayout(): ReactNode {
  const { session } = useIdentity();
  const { pathname, search } = useLocation();
  const workspace = session && `${session.user.id}/${session.organization?.id ?? ''}`;
  const [entered, setEntered] = useState(workspace);
  if (!workspace) return <Navigate to="/sign-in" replace />;

  if (workspace !== entered) {
    // A search that came along would be counted where colleagues can read it.
    if (search) return <Navigate to={pathname} replace />;
    setEntered(workspace);
  }

  return (
    <>
      <WorkspaceScope key={workspace}>
        <Frame>
          <Outlet />
        </Frame>
      </WorkspaceScope>
      <Toasts />
    </>
  );
}
