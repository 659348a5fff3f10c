import type * as z from 'zod';
import type { PathParameters } from '#contract/route';
import type { Operation, Routes } from '#contract/routes';

export type { ApiKey } from '#contract/api-key';
export type { Asset } from '#contract/asset';
export type { Match, ScoredAsset } from '#contract/match';

export type PathOf<Op extends Operation> = PathParameters<Routes[Op]['path']>;
export type QueryOf<Op extends Operation> = Routes[Op] extends { query: infer Schema }
  ? z.input<Schema>
  : never;
export type BodyOf<Op extends Operation> = Routes[Op] extends { body: infer Schema }
  ? z.input<Schema>
  : never;
export type ResponseOf<Op extends Operation> = z.output<Routes[Op]['response']>;

export type ListParams = QueryOf<'listImages'>;
export type ImageList = ResponseOf<'listImages'>;
export type SearchParams = QueryOf<'searchImages'>;
export type SearchResults = ResponseOf<'searchImages'>;
export type ImageSearchParams = QueryOf<'searchByImage'> & { file: Blob | Uint8Array };
export type ImageSearchResults = ResponseOf<'searchByImage'>;
export type SimilarParams = QueryOf<'findSimilarImages'>;
export type SimilarResults = ResponseOf<'findSimilarImages'>;
export type Deletion = ResponseOf<'deleteImage'>;
export type NearDuplicateParams = QueryOf<'listNearDuplicates'>;
export type NearDuplicateList = ResponseOf<'listNearDuplicates'>;
export type NearDuplicatePair = NearDuplicateList['pairs'][number];
export type Dismissal = ResponseOf<'dismissNearDuplicate'>;
export type DomainList = ResponseOf<'listDomains'>;
export type Health = ResponseOf<'getHealth'>;
export type FacetParams = QueryOf<'countFacets'>;
export type FacetCounts = ResponseOf<'countFacets'>;
export type ModelProgress = ResponseOf<'getProgress'>;
export type KeyParams = BodyOf<'createApiKey'>;
export type NewKey = ResponseOf<'createApiKey'>;
export type KeyListParams = QueryOf<'listApiKeys'>;
export type KeyList = ResponseOf<'listApiKeys'>;
export type RevokeParams = BodyOf<'revokeApiKey'>;
export type RevokedKey = ResponseOf<'revokeApiKey'>;
export type PeriodParams = QueryOf<'getAnalytics'>;
export type DashboardStats = ResponseOf<'getDashboardStats'>;
export type TodaySummary = ResponseOf<'getAnalyticsDashboard'>;
export type UsageReport = ResponseOf<'getAnalytics'>;
