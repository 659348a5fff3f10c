import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeAll, expect, test } from '@jest/globals';
import { startLocalModels } from '#local/models/local-models';
import { ensureModelFiles } from '#local/models/model-files';
import { modelFolder } from '#local/models/model-folder';
import { SIGLIP2 } from '#local/models/weights/pinned-models';
import { scratchFolder } from '#test/local/models/scratch-folder';
import { until } from '#test/local/models/until';

let models: ReturnType<typeof startLocalModels> | undefined;

beforeAll(async () => {
  await ensureModelFiles('siglip2', 'int8');
  process.env.HF_HUB_OFFLINE = '1';
}, 30 * 60_000);

afterEach(() => models?.close());

function modelProcesses() {
  const table = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,nice=,args='], {
    encoding: 'utf8',
  });
  return [...table.matchAll(/^ *(\d+) +(\d+) +(\S+) .*model-process\.js.*"role":"(\w+)"/gm)].map(
    ([, pid, parent, nice, role]) => ({ pid: +pid, parent: +parent, nice: +nice, role }),
  );
}

const childrenOf = (pid?: number) => modelProcesses().filter(({ parent }) => parent === pid);

test('a killed process is replaced, and close leaves none', async () => {
  const logs: string[] = [];
  const { embedText, status, close } = (models = startLocalModels({
    descriptions: 'off',
    log: (message) => logs.push(message),
  }));
  await until(() => status().embedding === 'ready');
  const [text] = childrenOf(process.pid).filter(({ role }) => role === 'text');
  const [image] = childrenOf(process.pid).filter(({ role }) => role === 'image');
  expect(image.nice).toBeGreaterThanOrEqual(10);

  const pending = embedText('dog');
  process.kill(text.pid, 'SIGKILL');
  await expect(pending).rejects.toMatchObject({ name: 'Error' });
  await until(() => logs.length > 0 && status().embedding === 'ready');
  expect(await embedText('dog')).toHaveLength(768);
  expect(childrenOf(process.pid)).toContainEqual(image);

  await close();
  expect(childrenOf(process.pid)).toEqual([]);
});

test('the processes end when their parent is killed', async () => {
  const program = `
    import { startLocalModels } from '#local/models/local-models';
    await startLocalModels({ descriptions: 'off' }).embedText('dog');
    console.log('ready');`;
  const parent = spawn(process.execPath, ['--import=tsx', '--input-type=module', '-e', program]);
  await once(parent.stdout, 'data');
  const pids = childrenOf(parent.pid).map(({ pid }) => pid);
  parent.kill('SIGKILL');
  expect(pids.length).toBeGreaterThan(1);
  await until(() => !modelProcesses().some(({ pid }) => pids.includes(pid)));
});

test(
  'weights that are put in the folder are noticed and built',
  async () => {
    const folder = scratchFolder();
    const { embedText, status } = (models = startLocalModels({ folder, descriptions: 'off' }));
    await until(() => status().embedding === 'unavailable');

    symlinkSync(join(modelFolder().weights, SIGLIP2.name), join(folder, SIGLIP2.name));
    await until(() => status().embedding === 'ready');
    expect(await embedText('dog')).toHaveLength(768);
  },
  10 * 60_000,
);
