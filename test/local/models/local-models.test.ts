import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { ModelUnavailableError, type ModelsStatus } from '#core/base/ports/models';
import { type LocalModelsOptions, startLocalModels } from '#local/models/local-models';
import { SIGLIP2 } from '#local/models/weights/pinned-models';
import { serve } from './loopback-server';
import { scratchFolder } from './scratch-folder';
import { until } from './until';

const ENVIRONMENT = { ...process.env };

let models: ReturnType<typeof startLocalModels>;
let requests: string[];
let logs: string[];
let statuses: ModelsStatus[];
let hubIsUp: boolean;

beforeEach(async () => {
  [requests, logs, statuses, hubIsUp] = [[], [], [], true];
  delete process.env.HF_HUB_OFFLINE;
  process.env.XDG_CACHE_HOME = scratchFolder();
  process.env.HF_ENDPOINT = await serve(({ url = '' }, response) => {
    requests.push(url);
    if (hubIsUp) response.write('0123456789');
    else response.writeHead(503).end();
  });
});

afterEach(async () => {
  await models.close();
  process.env = { ...ENVIRONMENT };
});

function start(options: Partial<LocalModelsOptions> = {}): void {
  models = startLocalModels({
    descriptions: 'off',
    log: (message) => logs.push(message),
    onStatus: (status) => statuses.push(status),
    ...options,
  });
}

test('downloads SigLIP first, reports bytes, and turns calls away meanwhile', async () => {
  start({ descriptions: 'local' });
  await expect(models.embedText('dog')).rejects.toThrow(ModelUnavailableError);
  await expect(models.describe(new Uint8Array())).rejects.toThrow(ModelUnavailableError);
  await until(() => statuses.length > 0);
  expect(statuses).toEqual([
    {
      embedding: 'loading',
      description: 'loading',
      download: { received: 10, total: 1_535_163_943 },
    },
  ]);
  expect(requests).toEqual([`/google/${SIGLIP2.name}/resolve/${SIGLIP2.commit}/tokenizer.json`]);
});

test('says why a download failed, and tries again', async () => {
  hubIsUp = false;
  start();
  await until(() => models.status().embedding === 'unavailable');
  expect(logs).toEqual([expect.stringMatching(/answered 503.*HF_ENDPOINT/)]);
  await expect(models.embedImage(new Uint8Array())).rejects.toThrow(ModelUnavailableError);

  hubIsUp = true;
  await until(() => models.status().download !== null);
  expect(models.status()).toMatchObject({ embedding: 'loading', description: 'off' });
});

test('with HF_HUB_OFFLINE asks for nothing, and says where the files belong', async () => {
  process.env.HF_HUB_OFFLINE = '1';
  start({ descriptions: 'local' });
  await until(() => models.status().description === 'unavailable');
  expect(requests).toEqual([]);
  expect(logs[0]).toContain(join(process.env.XDG_CACHE_HOME!, 'stillroom/models', SIGLIP2.name));
});

test("does not overwrite a user's file that is not the pinned one", async () => {
  const folder = scratchFolder();
  const path = join(folder, SIGLIP2.name, 'tokenizer.json');
  mkdirSync(join(folder, SIGLIP2.name));
  writeFileSync(path, 'mine');
  start({ folder });
  await until(() => models.status().embedding === 'unavailable');
  expect(logs[0]).toContain(`${path} is not the file of commit`);
  expect(readFileSync(path, 'utf8')).toBe('mine');
});

test('another embedding model has its own weights, and names its own vector space', async () => {
  start({ embeddingModel: 'siglip-384' });
  await until(() => requests.length > 0);
  expect(requests[0]).toContain('/google/siglip-base-patch16-384/');
  expect(models.embeddingModel).toBe('siglip-base-patch16-384');
});
