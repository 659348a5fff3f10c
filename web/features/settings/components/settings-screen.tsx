import type { ReactNode } from 'react';
import { Page } from '../../../ui/page';
import { AccountCard } from './account-card';
import { OrganizationCard } from './organization-card';

export function SettingsScreen(): ReactNode {
  return (
    <Page title="Settings">
      <OrganizationCard />
      <AccountCard />
    </Page>
  );
}
