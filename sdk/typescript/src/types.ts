import type * as z from 'zod';
import type { PathParameters } from '#contract/route';
import type { Operation, Routes } from '#contract/routes';

export type { Asset, ScoredAsset } from '#contract/asset';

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
export type SimilarParams = QueryOf<'findSimilarImages'>;
export type SimilarResults = ResponseOf<'findSimilarImages'>;
export type Deletion = ResponseOf<'deleteImage'>;
export type DomainList = ResponseOf<'listDomains'>;
export type Health = ResponseOf<'getHealth'>;
