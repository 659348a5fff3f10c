// The one-machine host on fake models. See ./host.ts.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { openDataFolder } from '#local/data-folder';
import { startHost } from '#local/host';
import { createKey, offerControls } from './controls';
import { FakeModels } from './fake-models';

const [dataDir] = process.argv.slice(2);
const models = new FakeModels();
const { url } = await startHost({ dataDir, host: '127.0.0.1', port: 0, models });
const { table } = openDataFolder(dataDir);

async function filesIn(folder: string) {
  const options = { recursive: true, withFileTypes: true } as const;
  const entries = await readdir(join(dataDir, folder), options).catch(() => []);
  return entries.filter((entry) => entry.isFile()).map((file) => join(file.parentPath, file.name));
}

offerControls(url, {
  createKey: (terms) => createKey(table, terms),
  setModels: (behaviour) => void (models.behaviour = behaviour),
  async storedBlobs(workspace) {
    const folders = [`staging/${workspace}`, `images/${workspace}`, 'scratch'];
    return (await Promise.all(folders.map(filesIn))).flat();
  },
});
