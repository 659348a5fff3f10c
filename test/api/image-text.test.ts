import { expect, test } from '@jest/globals';
import { useHost } from '../support/api';
import { FAKE_DESCRIPTION, FAKE_TEXT } from '../support/fake-models';
import { swatch } from '../support/pictures';

const server = useHost();
const READ = { text_status: 'done', image_text: FAKE_TEXT };

test('text is read only where it is likely, and then finds its image', async () => {
  const api = await server.connect();
  const plain = await api.add(await swatch('red'));
  const sign = await api.add(await swatch(['orange', 'black']), { filename: 'sign.png' });
  expect(plain).toMatchObject({ text_status: null, image_text: null, alt_text: FAKE_DESCRIPTION });

  await api.reaches(sign.id, READ);
  await api.shows('/images/search', { q: 'gap' }, ['sign.png']);
  expect((await api.get('/images/progress')).body.reading).toEqual({ waiting: 0, done: 1 });
});

test('analysing again reads again, and a failure keeps the earlier text', async () => {
  const api = await server.connect();
  const { id } = await api.add(await swatch(['orange', 'black']));
  await api.reaches(id, READ);

  await server.host.controls.setModels('refusing');
  expect((await api.call('POST', `/images/${id}/analyze`)).body.text_status).toBe('pending');
  await api.reaches(id, { ...READ, text_status: 'failed', description_status: 'failed' });

  await server.host.controls.setModels('working');
  await api.call('POST', `/images/${id}/analyze`);
  await api.reaches(id, READ);
});
