import type { RequestOptions } from '../retry';
import type { Transport } from '../transport';
import type { DashboardStats, PeriodParams, TodaySummary, UsageReport } from '../types';

export class Analytics {
  readonly #transport: Transport;

  /** @internal */
  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** Totals against the period before, top searches and costs. */
  stats(params: PeriodParams = {}, options?: RequestOptions): Promise<DashboardStats> {
    return this.#transport.call('getDashboardStats', { query: params }, options);
  }

  today(options?: RequestOptions): Promise<TodaySummary> {
    return this.#transport.call('getAnalyticsDashboard', {}, options);
  }

  /** Day by day. */
  usage(params: PeriodParams = {}, options?: RequestOptions): Promise<UsageReport> {
    return this.#transport.call('getAnalytics', { query: params }, options);
  }
}
