import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../../ui/button';
import { Page } from '../../../ui/page';
import { QuickTiles } from './quick-tiles';
import { RecentUploads } from './recent-uploads';

export function DashboardScreen(): ReactNode {
  const upload = (
    <ButtonLink to="/upload" variant="primary">
      <Upload />
      Upload Assets
    </ButtonLink>
  );
  return (
    <Page
      wide
      title="Welcome back"
      subtitle="Here's what's happening with your digital assets today"
      actions={upload}
    >
      <QuickTiles />
      <RecentUploads />
    </Page>
  );
}
