import { Compass, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, ButtonLink } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { useTitle } from '../ui/use-title';

export function RouteError(): ReactNode {
  return (
    <EmptyState
      icon={TriangleAlert}
      title="This page could not be loaded"
      detail="The server may be out of reach, or Stillroom may have been updated."
    >
      <Button onClick={() => location.reload()}>Reload</Button>
    </EmptyState>
  );
}

export function NotFound(): ReactNode {
  useTitle('Page not found');
  return (
    <EmptyState icon={Compass} title="Page not found" detail="There is nothing at this address.">
      <ButtonLink to="/assets">Browse Assets</ButtonLink>
    </EmptyState>
  );
}
