import type { ReactNode } from 'react';
import { Card } from '../../../ui/card';
import { Page } from '../../../ui/page';

export function AnalyticsScreen(): ReactNode {
  return (
    <Page wide title="Analytics">
      <Card title="Usage Analytics">
        <p className="text-muted">Analytics dashboard coming soon...</p>
      </Card>
    </Page>
  );
}
