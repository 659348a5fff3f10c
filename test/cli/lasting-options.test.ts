import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Api } from '../support/api';
import { stillroom } from '../support/command';
import { startHost, temporaryFolder } from '../support/host';
import { Person } from '../support/person';

test('a library keeps its models, its tariff and its closed sign-up until told otherwise', async () => {
  const dataDir = await temporaryFolder();
  const tariff = join(dataDir, 'tariff.json');
  await writeFile(tariff, '{ "hourlyLimits": { "live": 7 } }');
  let key: string;
  let diagnosis: string;

  async function stateWith(...args: string[]) {
    const host = await startHost({ models: 'absent', dataDir, args });
    try {
      if (!key) {
        const api = await (await Person.signUp(host.url, 'ada@example.com')).api();
        key = (await api.post('/keys', { name: 'Shop', environment: 'live' })).body.key;
      }
      const api = new Api(host.url, key);
      diagnosis ??= (
        await stillroom(['doctor'], { STILLROOM_URL: host.url, STILLROOM_API_KEY: key })
      ).stdout;
      return {
        index: (await readdir(dataDir)).find((name) => /^index-.*sqlite$/.test(name)),
        described: (await api.get('/health')).body.descriptions !== 'off',
        limit: (await api.get('/images')).headers.get('x-ratelimit-limit'),
        signUp: (await (await fetch(`${host.url}/config.json`)).json()).identity.signUp,
      };
    } finally {
      await host.stop();
    }
  }

  const models = ['--embedding-model', 'siglip-384', '--descriptions', 'off'];
  const chosen = { index: expect.stringContaining('384'), described: false, limit: '7' };
  expect(await stateWith(...models, '--tariff', tariff)).toMatchObject(chosen);
  expect(diagnosis).toMatch(/! Search reads many languages\n.*\n.*--embedding-model siglip2/);
  expect(await stateWith('--sign-up', 'invite-only')).toMatchObject(chosen);
  expect(await stateWith('--embedding-model', 'siglip2', '--descriptions', 'local')).toEqual({
    index: expect.stringContaining('siglip2'),
    described: true,
    limit: '7',
    signUp: 'invite-only',
  });
  await rm(dataDir, { recursive: true });
});
