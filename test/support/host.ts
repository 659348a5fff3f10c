import { fork } from 'node:child_process';
import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createBirpc } from 'birpc';
import { buildSync } from 'esbuild';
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

let bundle: string | undefined;

/** Bundled, it starts in half the time that its source takes. */
function fakeHost() {
  if (bundle) return bundle;
  bundle = builtFile('../test-results/fake-host.js');
  const draft = `${bundle}.${process.pid}`;
  buildSync({
    entryPoints: [fileURLToPath(new URL('fake-host.ts', import.meta.url))],
    outfile: draft,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
  renameSync(draft, bundle);
  return bundle;
}

function launch(options: HostOptions, dataDir: string) {
  const { models = 'fake', args = [] } = options;
  if (models === 'fake') {
    // `npm run test:aws` puts every host that needs no folder of its own on the AWS ports.
    const onAws = process.env.STILLROOM_TEST_STAND_INS && !options.dataDir;
    const program = onAws ? new URL('../aws/host/aws-host.ts', import.meta.url) : fakeHost();
    const execArgv = onAws ? ['--import', 'tsx'] : [];
    return fork(program, [dataDir], { silent: true, execArgv, env: process.env });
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
    pid: child.pid,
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
