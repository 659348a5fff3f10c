import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { Card } from '../../../ui/card';
import { LoadError } from '../../../ui/load-error';
import { Page } from '../../../ui/page';
import { SegmentedControl } from '../../../ui/segmented-control';
import { useUsage } from '../api/get-usage';
import { SERIES } from '../series';
import { DailyTable } from './daily-table';
import { Rankings } from './rankings';
import { SeriesFigure } from './series-figure';

const PERIODS = [
  { value: '7d', label: '7 days' },
  { value: '30d', label: '30 days' },
  { value: '90d', label: '90 days' },
] as const;

export function AnalyticsScreen(): ReactNode {
  const [params, setParams] = useSearchParams();
  const period = PERIODS.find(({ value }) => value === params.get('period'))?.value ?? '7d';
  const { data: report, error, isPlaceholderData, refetch } = useUsage(period);

  const periods = (
    <SegmentedControl
      label="Period"
      options={PERIODS}
      value={period}
      onChange={(value) => setParams({ period: value })}
    />
  );
  return (
    <Page wide title="Analytics" actions={periods}>
      {error && <LoadError error={error} retry={refetch} />}
      {(report ?? !error) && (
        <div
          aria-busy={!report || isPlaceholderData}
          className={clsx('space-y-6 transition-opacity', isPlaceholderData && 'opacity-50')}
        >
          <Card
            title="Usage Analytics"
            actions={<span className="text-xs text-muted">By UTC day</span>}
          >
            <div className="grid gap-8 md:grid-cols-2">
              {SERIES.map((series) =>
                report ? (
                  <SeriesFigure key={series.title} series={series} days={report.days} />
                ) : (
                  <div key={series.title} className="h-58 animate-pulse rounded-lg bg-wash" />
                ),
              )}
            </div>
            {report && <DailyTable days={report.days} />}
          </Card>
          {report && <Rankings report={report} />}
        </div>
      )}
    </Page>
  );
}
