import type { Route } from './route';
import * as duplicates from './routes/duplicates';
import * as health from './routes/health';
import * as images from './routes/images';
import * as keys from './routes/keys';
import * as search from './routes/search';
import * as uploads from './routes/uploads';
import * as usage from './routes/usage';

/** The one source of API Gateway's routes, the local gateway's, and the SDK's types. */
export const routes = {
  ...health,
  ...uploads,
  ...images,
  ...search,
  ...duplicates,
  ...keys,
  ...usage,
} satisfies Record<string, Route>;

export type Routes = typeof routes;
export type Operation = keyof Routes;

export const OPERATIONS = Object.keys(routes) as Operation[];
