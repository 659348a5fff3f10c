import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';

export function Spinner(): ReactNode {
  return <LoaderCircle className="animate-spin" />;
}

export function FullPageSpinner(): ReactNode {
  return (
    <div role="status" aria-label="Loading" className="grid h-dvh place-items-center text-muted">
      <Spinner />
    </div>
  );
}
