import type * as z from 'zod';
import { errorBody } from '../error-body';
import { API_PREFIX } from '../route';
import { OPERATIONS, routes } from '../routes';
import { Components } from './components';
import { errorResponses } from './errors';
import { HEADERS } from './headers';
import { IMAGE_URL_PATH } from './image-url';
import { describeOperation } from './operation';
import { TAGS } from './tags';
import { describeWebhooks } from './webhooks';

export type OpenApiDocument = z.output<typeof routes.getOpenApi.response>;

const DESCRIPTION =
  'An image library for teams: upload, AI metadata, search in plain words, CDN delivery.\n\n' +
  'An unknown parameter or field in a request is a 400. Later releases add fields to answers, and ' +
  'values to their enumerations, so pass over what you do not know.';

const BEARER = {
  type: 'http',
  scheme: 'bearer',
  description:
    'An API key, `sr_<test|live>_<workspace>_<secret>`, which reaches one workspace. Each ' +
    'operation names the permission that it needs.',
};

const ANY_DEPLOYMENT = {
  url: '{origin}',
  variables: { origin: { default: 'http://127.0.0.1:4280', description: 'Where the app is.' } },
};

/** The API as OpenAPI 3.1, for no deployment in particular. */
export function openApiDocument(): OpenApiDocument {
  const components = new Components();
  const paths: Record<string, Record<string, object>> = {};
  for (const operation of OPERATIONS) {
    const { path, method } = routes[operation];
    const item = (paths[API_PREFIX + path] ??= {});
    item[method.toLowerCase()] = describeOperation(operation, components);
  }
  const webhooks = describeWebhooks(components);
  const responses = errorResponses(components.convert(errorBody, 'output'));
  return {
    openapi: '3.1.0',
    info: { title: 'Stillroom', version: '1', description: DESCRIPTION },
    servers: [ANY_DEPLOYMENT],
    tags: TAGS,
    paths: { ...paths, ...IMAGE_URL_PATH },
    webhooks,
    components: {
      securitySchemes: { bearer: BEARER },
      headers: HEADERS,
      responses,
      schemas: components.byName(),
    },
  };
}
