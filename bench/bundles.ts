import { execFileSync } from 'node:child_process';
import { statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { EnvironmentOf, PortName } from '#contract/environment';
import { NOVA_EMBEDDINGS } from '#lib/bedrock-models';
import { buildBundles, BUNDLE_FILE } from '#scripts/lambda/bundles';
import { node24 } from '#test/support/tools';

const ROUNDS = 15;

/** Loading a bundle makes no call, so none of these has to exist. */
const ENVIRONMENT: EnvironmentOf<PortName> & { AWS_REGION: string } = {
  AWS_REGION: 'us-east-1',
  TABLE_NAME: 'table',
  STAGING_BUCKET: 'staging',
  IMAGES_BUCKET: 'images',
  DOWNLOADS_BUCKET: 'downloads',
  LOGS_BUCKET: 'logs',
  SEARCH_ENDPOINT: 'http://127.0.0.1',
  BEDROCK_REGION: 'us-east-1',
  EMBEDDING_MODEL: NOVA_EMBEDDINGS,
  VISION_MODEL: 'off',
  QUEUE_URL_PREFIX: 'http://127.0.0.1/',
  TARIFF: '{}',
  CLERK_ISSUER: 'http://127.0.0.1',
};

/** From the start of a new process until the handler and its clients are ready. */
function loadMs(node: string, file: string): number {
  const script = 'require(process.argv[1]); console.log(performance.now())';
  return Number(execFileSync(node, ['-e', script, file], { env: ENVIRONMENT, encoding: 'utf8' }));
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** Each bundle's size, and its load time on Node 24 against an empty handler's. */
export async function bundles(): Promise<void> {
  const node = node24();
  const built = Object.entries(await buildBundles());
  const empty = { name: '(empty)', file: resolve('dist/lambda/empty.cjs'), usesSharp: false };
  writeFileSync(empty.file, 'exports.handler = async () => {};');
  const subjects = [
    empty,
    ...built.map(([name, { folder, usesSharp }]) => ({
      name,
      file: join(folder, BUNDLE_FILE),
      usesSharp,
    })),
  ].map((subject) => ({ ...subject, times: new Array<number>() }));

  // In turns, so that a busy spell falls on all alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { file, times } of subjects) times.push(loadMs(node, file));
  }

  const baseline = median(subjects[0]?.times ?? []);
  const rows = subjects.map(({ name, file, usesSharp, times }) => {
    const row = {
      kB: Math.round(statSync(file).size / 1000),
      sharp: usesSharp,
      'median ms': Math.round(median(times)),
      '× empty': Number((median(times) / baseline).toFixed(1)),
    };
    return [name, row] as const;
  });
  console.table(Object.fromEntries(rows));
}
