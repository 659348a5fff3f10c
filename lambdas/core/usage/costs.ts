import type { Tariff } from '#contract/tariff';

export interface MonthOfUse {
  storageGB: number;
  apiCalls: number;
  bandwidthGB: number;
  searchHours: number;
  imagesAnalyzed: number;
}

type Costs = Record<'storage' | 'operations' | 'search' | 'ai' | 'cdn' | 'total', number>;

export function estimateCosts(
  use: MonthOfUse,
  cdnRequests: number,
  prices: Tariff['prices'],
): Costs {
  const beyond = (free: number, used: number): number => Math.max(used - free, 0);
  const costs = {
    storage: use.storageGB * prices.storagePerGbMonth,
    operations: (use.apiCalls / 1e6) * prices.apiPerMillionCalls,
    search: use.searchHours * prices.searchPerAwakeHour,
    ai: (use.imagesAnalyzed / 1000) * prices.aiPerThousandImages,
    cdn:
      beyond(prices.cdnFreeGb, use.bandwidthGB) * prices.cdnPerGb +
      (beyond(prices.cdnFreeRequests, cdnRequests) / 1e6) * prices.cdnPerMillionRequests,
  };
  return { ...costs, total: Object.values(costs).reduce((sum, cost) => sum + cost) };
}
