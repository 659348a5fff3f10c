import type { ReactNode } from 'react';
import { Navigate, Outlet } from 'react-router';
import { ModelsBanner } from '../features/health/components/models-banner';
import { useIdentity } from '../features/identity/identity';
import { Toasts } from '../ui/toasts';
import { Header } from './frame/header';
import { Sidebar } from './frame/sidebar';
import { WorkspaceScope } from './workspace-scope';

export function ProtectedLayout(): ReactNode {
  const { session } = useIdentity();
  if (!session) return <Navigate to="/sign-in" replace />;

  return (
    <>
      <WorkspaceScope key={`${session.user.id}/${session.organization?.id ?? ''}`}>
        <a
          href="#content"
          className="fixed -top-20 left-3 z-50 rounded-lg bg-raised px-3 py-2 focus:top-3"
        >
          Skip to content
        </a>
        <div className="flex h-dvh">
          <Sidebar />
          <div className="flex min-w-0 flex-1 flex-col">
            <Header />
            <main id="content" tabIndex={-1} className="flex min-h-0 flex-1 flex-col outline-none">
              <ModelsBanner />
              <Outlet />
            </main>
          </div>
        </div>
      </WorkspaceScope>
      <Toasts />
    </>
  );
}
