import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createBirpc } from 'birpc';
import { builtFile } from '#local/built-files';
import type { Controls } from './controls';

interface HostOptions {
  /** `real` and `absent` run the built command itself, and so offer no `controls`. */
  models?: 'fake' | 'real' | 'absent';
  /** Serves this folder, and leaves it in place when stopped. */
  dataDir?: string;
  /** More arguments for `stillroom serve`. */
  args?: string[];
  /** More of its environment. */
  env?: Record<string, string>;
}

export function temporaryFolder() {
  return mkdtemp(join(tmpdir(), 'stillroom-test-'));
}

function launch(options: HostOptions, dataDir: string) {
  const { models = 'fake', args = [] } = options;
  if (models === 'fake') {
    // `npm run test:aws` puts every host that needs no folder of its own on the AWS ports.
    const onAws = process.env.STILLROOM_TEST_STAND_INS && !options.dataDir;
    const program = new URL(onAws ? '../aws/host/aws-host.ts' : 'fake-host.ts', import.meta.url);
    return fork(program, [dataDir], {
      silent: true,
      execArgv: ['--import', 'tsx'],
      env: process.env,
    });
  }
  const serve = ['serve', '--data', dataDir, '--port', '0', ...args];
  if (models === 'absent') serve.push('--models', join(dataDir, 'no-models'));
  const env = {
    ...process.env,
    ...(models === 'absent' && { HF_HUB_OFFLINE: '1' }),
    ...options.env,
  };
  return fork(builtFile('stillroom.js'), serve, { silent: true, execArgv: [], env });
}

/** A real host in a process of its own, on a free port. */
export async function startHost(options: HostOptions = {}) {
  const dataDir = options.dataDir ?? (await temporaryFolder());
  const child = launch(options, dataDir);
  const exited = once(child, 'exit');
  let output = '';
  child.stderr.on('data', (chunk) => (output += chunk));

  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      output += chunk;
      const [, address] = / at (http:\S+)\n/.exec(String(chunk)) ?? [];
      if (address) resolve(address);
    });
    child.on('close', () => reject(new Error(`The host did not start:\n${output}`)));
  });

  return {
    url,
    dataDir,
    controls: createBirpc<Controls>(
      {},
      { post: (message) => child.send(message), on: (receive) => child.on('message', receive) },
    ),
    output: () => output,
    /** Gives the exit code. */
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      const [code] = await exited;
      if (!options.dataDir) await rm(dataDir, { recursive: true, force: true });
      return code;
    },
  };
}

export type TestHost = Awaited<ReturnType<typeof startHost>>;
