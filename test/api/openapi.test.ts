import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Api, useHost } from '../support/api';

const server = useHost();

test('the committed document is served without a key, and names this deployment', async () => {
  const committed = readFileSync(new URL('../../contract/openapi.json', import.meta.url), 'utf8');
  const { url } = server.host;
  const { status, body } = await new Api(url).get('/openapi.json');
  expect(status).toBe(200);
  expect(body).toEqual({ ...JSON.parse(committed), servers: [{ url }] });
});
