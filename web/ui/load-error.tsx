import type { ReactNode } from 'react';
import { ErrorBanner } from './error-banner';

export function LoadError({ error, retry }: { error: Error; retry: () => unknown }): ReactNode {
  return (
    <ErrorBanner>
      {error.message}
      <button type="button" onClick={() => retry()} className="ml-3 font-medium underline">
        Try again
      </button>
    </ErrorBanner>
  );
}
