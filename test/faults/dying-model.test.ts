import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { log } from '#core/base/log';
import { readAsSystem } from '#core/library/assets/read-assets';
import { uploadDirectly } from '#core/pipelines/ingest/upload-directly';
import { ModelChild } from '#local/models/processes/model-child';
import { runQueues } from '#local/queues/queue-runner';
import { readStream } from '#local/table/stream-reader';
import { MEMBER, useBarePorts } from '../support/bare-ports';
import { eventually } from '../support/eventually';
import { FakeModels } from '../support/fake-models';
import { swatch } from '../support/pictures';

const PROGRAM = fileURLToPath(new URL('../local/models/fake-model-process.mjs', import.meta.url));

const bare = useBarePorts();

/** Each image passes through a child process, which exits on the first. */
class DyingModels extends FakeModels {
  readonly deaths: string[] = [];
  readonly child = new ModelChild(
    { role: 'text', variant: 'siglip', folder: { weights: '', built: '' }, threads: 1 },
    PROGRAM,
  );
  #calls = 0;

  override async embedImage(jpeg: Uint8Array) {
    await this.child.call(this.#calls++ === 0 ? 'die' : 'live').catch((error) => {
      this.deaths.push(error.message);
      throw error;
    });
    return super.embedImage(jpeg);
  }
}

test('the images that a model process died on are analysed by the next', async () => {
  log.setLogLevel('ERROR');
  const models = new DyingModels();
  const ports = { ...bare.ports, models };
  const assets = [];
  for (const colour of ['red', 'green', 'blue'] as const) {
    const bytes = await swatch(colour);
    assets.push(await uploadDirectly(ports, MEMBER, { bytes, filename: `${colour}.png` }));
  }

  const sources = [
    runQueues(bare.folder.queues, ports),
    readStream(bare.folder.table.changes, ports),
  ];
  try {
    await eventually(async () => expect(await ports.queues.unfinished()).toBe(0));
  } finally {
    for (const source of sources) await source.close();
    await models.child.stop();
  }

  expect(models.deaths).toContainEqual(expect.stringContaining('exit code 3'));
  for (const asset of assets) {
    const done = { status: 'ready', analysis: { status: 'done' } };
    expect(await readAsSystem(ports.table, asset)).toMatchObject(done);
  }
});
