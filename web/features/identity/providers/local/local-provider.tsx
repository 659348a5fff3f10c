import type { ReactNode } from 'react';
import { useStore } from '../../../../ui/store';
import { IdentityContext, type IdentityProvider } from '../../identity';
import { SignInForm, SignUpForm } from './forms';
import { loadSession, localSession } from './local-session';

function LocalProvider({ children }: { children: ReactNode }): ReactNode {
  const session = useStore(localSession);
  return <IdentityContext value={{ session, SignInForm, SignUpForm }}>{children}</IdentityContext>;
}

export async function createLocalProvider(): Promise<IdentityProvider> {
  await loadSession();
  return LocalProvider;
}
