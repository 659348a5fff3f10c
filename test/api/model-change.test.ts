import { expect, test } from '@jest/globals';
import { useHost, type Api } from '../support/api';
import { eventually } from '../support/eventually';
import { swatch } from '../support/pictures';

const server = useHost();

function progressReaches(api: Api, expected: Record<string, unknown>) {
  return eventually(async () =>
    expect((await api.get('/images/progress')).body).toMatchObject(expected),
  );
}

test('a new embedding model finds images by words at once and by meaning later, and so does the old one again', async () => {
  const { controls } = server.host;
  const [api, neighbour] = [await server.connect(), await server.connect()];
  const kept = await api.add(await swatch('red'), { filename: 'kettle.png', title: 'Ours' });
  const doomed = await api.add(await swatch('blue'), { filename: 'teapot.png' });
  const theirs = await neighbour.add(await swatch('red'), { filename: 'theirs.png' });
  await neighbour.edit(theirs.id, { archived: true });
  await api.shows('/images/search', { q: 'blue' }, ['teapot.png']);

  await controls.setModels('away');
  await controls.changeEmbeddingModel('other');
  await progressReaches(api, {
    reindexing: { waiting: 0, done: 2 },
    reembedding: { waiting: 2, done: 0 },
  });
  await api.shows('/images/search', { q: 'copper kettle' }, ['kettle.png']);

  await controls.setModels('working');
  await progressReaches(api, { reembedding: { waiting: 0, done: 2 } });
  await api.shows('/images/search', { q: 'reddish' }, ['kettle.png']);
  await neighbour.shows('/images/search', { q: 'reddish', archived: 'true' }, ['theirs.png']);
  expect((await api.get(`/images/${kept.id}`)).body).toEqual(kept);

  await api.call('DELETE', `/images/${doomed.id}`);
  await api.add(await swatch('green'), { filename: 'mug.png' });
  await controls.changeEmbeddingModel('first');
  // Only the mug lacks a vector of the first model.
  await progressReaches(api, {
    reindexing: { waiting: 0, done: 4 },
    reembedding: { waiting: 0, done: 3 },
  });
  await api.shows('/images/search', { q: 'greenish' }, ['mug.png']);
  await api.shows('/images/search', { q: 'reddish' }, ['kettle.png']);
  expect((await api.get('/images', { min_width: 1 })).body.total).toBe(2);
}, 180_000);
