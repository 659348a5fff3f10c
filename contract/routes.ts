import type { Route } from './route';
import * as health from './routes/health';
import * as images from './routes/images';
import * as search from './routes/search';
import * as uploads from './routes/uploads';

/** The one source of API Gateway's routes, the local gateway's, and the SDK's types. */
export const routes = { ...health, ...uploads, ...images, ...search } satisfies Record<
  string,
  Route
>;

export type Routes = typeof routes;
export type Operation = keyof Routes;

export const OPERATIONS = Object.keys(routes) as Operation[];
