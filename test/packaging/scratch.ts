import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { afterAll } from '@jest/globals';
import { temporaryFolder } from '../support/host';

export const CHECKOUT = process.cwd();

/** The `sh` blocks under a page's Install heading. */
export function installCommands(page: string) {
  const [, section] = /^## Install\n(.*?)^## /ms.exec(readFileSync(page, 'utf8'));
  return [...section.matchAll(/^```sh\n(.*?)^```/gms)].map(([, commands]) => commands);
}

/** Without what `npm run` adds, which would let the checkout's own packages and settings in. */
function usersEnvironment() {
  const added = /^npm_(package_|lifecycle_|config_(local_prefix|global_?(prefix|config)|loglevel))/;
  const path = process.env.PATH.split(delimiter).filter((part) => !part.includes('node_modules'));
  const kept = Object.entries(process.env).filter(([name]) => !added.test(name));
  return { ...Object.fromEntries(kept), PATH: path.join(delimiter) };
}

/** Gives a function that makes an empty folder, with a global npm folder of its own. */
export async function useScratch() {
  const root = await temporaryFolder();
  afterAll(() => rm(root, { recursive: true, force: true }), 300_000);

  return async (name: string, variables: Record<string, string> = {}) => {
    const cwd = join(root, name);
    await mkdir(cwd);
    const user = usersEnvironment();
    const bins = ['global/bin', 'node_modules/.bin', 'venv/bin'].map((bin) => join(cwd, bin));
    const env = {
      ...user,
      PATH: [...bins, user.PATH].join(delimiter),
      npm_config_prefix: join(cwd, 'global'),
      npm_config_audit: 'false',
      npm_config_update_notifier: 'false',
      PIP_DISABLE_PIP_VERSION_CHECK: '1',
      HF_HUB_OFFLINE: '1',
      ...variables,
    };
    const sh = (script: string) =>
      new Promise<string>((resolve, reject) => {
        execFile('sh', ['-ec', script], { cwd, env, maxBuffer: 2 ** 26 }, (error, stdout) =>
          error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout.trim()),
        );
      });
    return { cwd, env, sh };
  };
}
