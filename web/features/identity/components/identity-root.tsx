import { lazy, type ReactNode, Suspense } from 'react';
import type { AppConfig } from '#contract/app-config';
import { FullPageSpinner } from '../../../ui/spinner';
import type { IdentityProvider } from '../identity';

async function loadProvider(): Promise<IdentityProvider> {
  const response = await fetch('/config.json');
  if (!response.ok) throw new Error(`/config.json answered ${response.status}`);
  const { identity } = (await response.json()) as AppConfig;

  if (identity.provider !== 'local') {
    throw new Error(`This build has no "${identity.provider}" identity provider`);
  }
  const { createLocalProvider } = await import('../providers/local/local-provider');
  return createLocalProvider();
}

const Provider = lazy(async () => ({ default: await loadProvider() }));

export function IdentityRoot({ children }: { children: ReactNode }): ReactNode {
  return (
    <Suspense fallback={<FullPageSpinner />}>
      <Provider>{children}</Provider>
    </Suspense>
  );
}
