// The one-machine host on fake models. See ./host.ts.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { openDataFolder } from '#local/data-folder';
import { startHost } from '#local/host';
import { createKey, offerControls } from './controls';
import { FakeModels, OtherFakeModels } from './fake-models';
import { loopbackFetcher, loopbackOutbound } from './loopback-outbound';
import { localSignIn } from './providers';

const [dataDir] = process.argv.slice(2);
let models = new FakeModels();
const serve = (port: number) =>
  startHost({
    dataDir,
    host: '127.0.0.1',
    port,
    models,
    outbound: loopbackOutbound(),
    fetcher: loopbackFetcher(),
  });
let host = await serve(0);
const folder = openDataFolder(dataDir);

async function filesIn(path: string) {
  const options = { recursive: true, withFileTypes: true } as const;
  const entries = await readdir(join(dataDir, path), options).catch(() => []);
  return entries.filter((entry) => entry.isFile()).map((file) => join(file.parentPath, file.name));
}

offerControls(host.url, {
  createKey: (terms) => createKey(folder.table, terms),
  signIn: localSignIn(folder),
  setModels: (behaviour) => void (models.behaviour = behaviour),
  async changeEmbeddingModel(to) {
    await host.close();
    const { behaviour } = models;
    models = Object.assign(to === 'first' ? new FakeModels() : new OtherFakeModels(), {
      behaviour,
    });
    host = await serve(Number(new URL(host.url).port));
  },
  async storedBlobs(workspace) {
    const folders = [`staging/${workspace}`, `images/${workspace}`, 'scratch'];
    return (await Promise.all(folders.map(filesIn))).flat();
  },
});
