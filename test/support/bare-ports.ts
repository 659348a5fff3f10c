import { rm } from 'node:fs/promises';
import { afterEach, beforeEach } from '@jest/globals';
import { openDataFolder, type DataFolder } from '#local/data-folder';
import { openLocalPorts, type LocalPorts } from '#local/local-ports';
import { FakeModels } from './fake-models';
import { temporaryFolder } from './host';
import { loopbackFetcher, loopbackOutbound } from './loopback-outbound';

export const MEMBER = {
  kind: 'member',
  id: 'user_1',
  workspace: 'org_1',
  domains: {},
  role: 'admin',
  slug: 'shop',
} as const;

/** Fresh local ports for each test, with no worker running: the test decides what runs when. */
export function useBarePorts() {
  const bare = {} as LocalPorts & { folder: DataFolder };
  beforeEach(async () => {
    const folder = openDataFolder(await temporaryFolder());
    Object.assign(
      bare,
      { folder },
      await openLocalPorts(folder, {
        models: new FakeModels(),
        identity: undefined,
        outbound: loopbackOutbound(),
        fetcher: loopbackFetcher(),
      }),
    );
  });
  afterEach(async () => {
    await bare.close();
    bare.folder.close();
    await rm(bare.folder.path, { recursive: true });
  });
  return bare;
}
