import { SpellCheck, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { LoadError } from '../../../ui/load-error';
import { Page } from '../../../ui/page';
import { SearchRanking } from '../../analytics/components/search-ranking';
import { useRights } from '../../identity/rights';
import { useDashboardStats } from '../api/get-stats';
import { LicenseWarning } from './license-warning';
import { QuickTiles } from './quick-tiles';
import { RecentUploads } from './recent-uploads';
import { StatCards } from './stat-cards';
import { UsageCosts } from './usage-costs';

const SEARCHES_SHOWN = 6;

function Figures() {
  const { data: stats, error, refetch } = useDashboardStats();
  return (
    <>
      {error && <LoadError error={error} retry={refetch} />}
      {(stats ?? !error) && <StatCards current={stats?.current} />}
      {stats ? (
        <div className="grid grid-cols-1 gap-6 md:auto-cols-fr md:grid-flow-col md:grid-cols-none md:gap-3">
          {stats.topSearches.length > 0 && (
            <Card title="Top Searches">
              <SearchRanking searches={stats.topSearches.slice(0, SEARCHES_SHOWN)} />
            </Card>
          )}
          <UsageCosts {...stats} />
        </div>
      ) : (
        !error && <div aria-hidden className="h-100 animate-pulse rounded-xl bg-panel" />
      )}
    </>
  );
}

export function DashboardScreen(): ReactNode {
  const actions = useRights().mayChange && (
    <div className="flex flex-wrap gap-2">
      <ButtonLink to="/alt-text">
        <SpellCheck />
        Review alt text
      </ButtonLink>
      <ButtonLink to="/upload" variant="primary">
        <Upload />
        Upload Assets
      </ButtonLink>
    </div>
  );
  return (
    <Page
      wide
      title="Welcome back"
      subtitle="Here's what's happening with your digital assets today"
      actions={actions}
    >
      <LicenseWarning />
      <Figures />
      <QuickTiles />
      <RecentUploads />
    </Page>
  );
}
