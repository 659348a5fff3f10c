// npm run test:python. Further arguments go to pytest.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { variantUrl } from '#contract/variant-options';
import { startHost, temporaryFolder } from '../support/host';
import { copyOf, scene } from '../support/scenes';
import { pythonSdkTool } from '../support/tools';

/** A test takes a workspace of its own. */
const WORKSPACES = 60;

const VARIANTS = [
  {},
  { w: 400 },
  { f: 'webp', q: 70, dpr: 1.5, bg: '#F5f5f5', fit: 'contain', h: 300, w: 400 },
  { dpr: 2, h: 16_383 },
  { bg: 'fff0', f: 'auto' },
];

const imageUrls = ['https://shop.example/cdn/i/a', '/cdn/i/a?w=1&v=2'].flatMap((url) =>
  VARIANTS.map((options) => ({ url, options, expected: variantUrl(url, options) })),
);

const pytest = pythonSdkTool('pytest');
const folder = await temporaryFolder();
const host = await startHost();
try {
  const keys = [];
  while (keys.length < WORKSPACES) keys.push((await host.controls.createKey()).key);
  const shot = await scene();
  await writeFile(join(folder, 'shot.png'), shot);
  await writeFile(join(folder, 'copy.jpg'), await copyOf(shot));
  await writeFile(join(folder, 'given.json'), JSON.stringify({ url: host.url, keys, imageUrls }));

  const env = {
    ...process.env,
    STILLROOM_TEST_FIXTURES: folder,
    PYTHONPATH: 'sdk/python/src',
    PYTHONDONTWRITEBYTECODE: '1',
    no_proxy: '127.0.0.1',
  };
  const args = ['-q', '-p', 'no:cacheprovider', '-W', 'error', 'test/python'];
  const child = spawn(pytest, [...args, ...process.argv.slice(2)], { env, stdio: 'inherit' });
  const [code] = await once(child, 'exit');
  process.exitCode = code ?? 1;
} finally {
  await host.stop();
  await rm(folder, { recursive: true });
}
