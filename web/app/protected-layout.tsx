import type { ReactNode } from 'react';
import { Navigate, Outlet } from 'react-router';
import { useIdentity } from '../features/identity/identity';
import { Toasts } from '../ui/toasts';
import { Frame } from './frame/frame';
import { WorkspaceScope } from './workspace-scope';

export function ProtectedLayout(): ReactNode {
  const { session } = useIdentity();
  if (!session) return <Navigate to="/sign-in" replace />;

  return (
    <>
      <WorkspaceScope key={`${session.user.id}/${session.organization?.id ?? ''}`}>
        <Frame>
          <Outlet />
        </Frame>
      </WorkspaceScope>
      <Toasts />
    </>
  );
}
