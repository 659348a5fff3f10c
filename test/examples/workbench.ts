import { execFileSync } from 'node:child_process';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll } from '@jest/globals';
import { temporaryFolder } from '#test/support/host';
import { pythonSdkTool } from '#test/support/tools';

const INSTALL_TIMEOUT_MS = 600_000;
const SITE_PACKAGES = "import sysconfig; print(sysconfig.get_path('purelib'))";

const output = (command: string, ...args: string[]) =>
  execFileSync(command, args, { encoding: 'utf8' }).trim();

/** A new virtual environment that finds the SDK's dependencies in the tools' cache. */
async function makeVenv(folder: string) {
  const cached = output(join(pythonSdkTool('pytest'), '../python'), '-c', SITE_PACKAGES);
  output('python3', '-m', 'venv', folder);
  const own = output(join(folder, 'bin/python'), '-c', SITE_PACKAGES);
  await writeFile(join(own, 'dependencies.pth'), cached);
}

export interface Workbench {
  root: string;
  env: Record<string, string>;
}

/**
 * A reader's machine, with Node, Python and curl but nothing of Stillroom. Whatever npm and pip
 * install stays in it, and neither has a registry, so a command that names a bare package fails.
 */
export function useWorkbench(): Workbench {
  const bench = { root: '', env: {} };

  beforeAll(async () => {
    const root = (bench.root = await temporaryFolder());
    await mkdir(join(root, 'global/lib'), { recursive: true });
    await writeFile(join(root, 'package.json'), '{}');
    await makeVenv(join(root, 'venv'));
    const shims = fileURLToPath(new URL('bin', import.meta.url));
    bench.env = {
      PATH: [shims, join(root, 'global/bin'), join(root, 'venv/bin'), process.env.PATH].join(
        delimiter,
      ),
      HOME: root,
      REAL_CURL: output('which', 'curl'),
      npm_config_prefix: join(root, 'global'),
      npm_config_audit: 'false',
      npm_config_update_notifier: 'false',
      PIP_NO_INDEX: '1',
      PIP_DISABLE_PIP_VERSION_CHECK: '1',
    };
  }, INSTALL_TIMEOUT_MS);

  afterAll(() => rm(bench.root, { recursive: true, force: true }));
  return bench;
}
