import { rm } from 'node:fs/promises';
import { afterEach, expect } from '@jest/globals';
import { Api } from './api';
import { stillroom } from './command';
import { eventually } from './eventually';
import { startHost, temporaryFolder } from './host';

/** Hosts on data folders that the test may tamper with. All of it is stopped and removed afterwards. */
export function useFolders() {
  const undo = [];
  afterEach(async () => {
    for (const step of undo.splice(0).reverse()) await step();
  });

  async function scratch() {
    const folder = await temporaryFolder();
    undo.push(() => rm(folder, { recursive: true }));
    return folder;
  }

  async function serve(data: string, known?: Api) {
    const host = await startHost({ dataDir: data });
    undo.push(() => host.stop());
    const { key, workspace } = known
      ? { key: known.token, workspace: known.workspace }
      : await host.controls.createKey();
    const api = new Api(host.url, key, workspace);
    const settle = () =>
      eventually(async () => expect((await api.get('/health')).body.queued).toBe(0));
    const admin = (command: string, ...args: string[]) =>
      stillroom(['admin', command, '--data', data, ...args]);
    return { data, host, api, settle, admin };
  }

  return { scratch, serve };
}
