import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { download } from '../support/api';
import { stillroom } from '../support/command';
import { Person, PASSWORD } from '../support/person';
import { swatch } from '../support/pictures';
import { useFolders } from '../support/stocked-folder';

const { scratch, serve } = useFolders();
const originalOf = (folder: string, { thumbnail_url }) =>
  join(folder, 'images', thumbnail_url.split('/cdn/t/')[1], '..', 'original');

test('a backup made amid uploads and deletes restores whole, with all that was accepted before it', async () => {
  const { host, api, admin } = await serve(await scratch());
  await Person.signUp(host.url, 'ada@example.com');
  const files = await Promise.all(Array.from({ length: 12 }, () => swatch('red')));
  const ids = await Promise.all(files.map((file) => api.stage(file)));

  let churning = true;
  const churn = (async () => {
    while (churning)
      await api.call('DELETE', `/images/${(await api.upload(await swatch('blue'))).body.id}`);
  })();
  const backup = await scratch();
  const made = await admin('backup', '--to', backup).finally(() => (churning = false));
  await churn;
  expect(made).toMatchObject({ code: 0, stderr: '' });

  const data = await scratch();
  const restore = () => stillroom(['admin', 'restore', '--from', backup, '--data', data]);
  expect((await restore()).code).toBe(0);
  expect((await restore()).stderr).toMatch(/is not empty/);
  const copy = await serve(data, api);
  for (const [at, id] of ids.entries()) {
    const { url } = await copy.api.reaches(id, { status: 'ready' });
    expect((await download(url)).equals(files[at])).toBe(true);
  }
  await copy.settle();
  expect((await copy.admin('check')).stdout).toBe('All is well.\n');
  const credentials = { email: 'ada@example.com', password: PASSWORD };
  expect((await new Person(copy.host.url).auth('/sign-in/email', credentials)).status).toBe(200);
});

test('chosen images come back with their id, URL, metadata and versions, while the server runs', async () => {
  const { data, api, settle, admin } = await serve(await scratch());
  const collection = (await api.post('/collections', { name: 'Sale' })).body.id;
  const [first, second, reused] = [
    await swatch('red'),
    await swatch('blue'),
    await swatch('green'),
  ];
  const deleted = await api.add(first, { filename: 'coat.png', product_sku: 'C1', collection });
  await api.replace(deleted.id, second);
  const damaged = await api.add(await swatch('red'), { filename: 'hat.png' });
  const displaced = await api.add(reused, { filename: 'old.png' });
  await settle();
  const [monday, tuesday] = [await scratch(), await scratch()];
  await admin('backup', '--to', monday);
  await admin('backup', '--to', tuesday, '--link-from', monday);
  expect((await stat(originalOf(tuesday, damaged))).nlink).toBe(2);

  for (const { id } of [deleted, displaced]) await api.call('DELETE', `/images/${id}`);
  await api.add(reused, { filename: 'new.png' });
  await api.edit(damaged.id, { title: 'Edited since' });
  await rm(originalOf(data, damaged));
  await settle();
  expect((await admin('backup', '--to', await scratch())).stderr).toMatch(
    /"hat.png".* is missing or damaged/,
  );
  const listed = await admin('restore', '--from', tuesday, '--list-deleted');
  expect(listed.stdout).toBe(`${deleted.id} "coat.png"\n${displaced.id} "old.png"\n`);

  const restored = await admin(
    'restore',
    '--from',
    tuesday,
    '--asset',
    deleted.id,
    damaged.id,
    displaced.id,
  );
  expect(restored).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/already shows this very file/),
  });
  await api.reaches(deleted.id, {
    url: deleted.url,
    product_sku: 'C1',
    collections: [collection],
    versions: 2,
  });
  expect((await download(deleted.url)).equals(second)).toBe(true);
  await api.shows('/images/search', { q: 'blue' }, ['coat.png']);
  await api.reaches(damaged.id, { title: 'Edited since' });
  await settle();
  expect((await admin('check')).stdout).toBe('All is well.\n');
});

test('a backup that never finished is refused', async () => {
  const args = ['admin', 'restore', '--from', await scratch(), '--data', await scratch()];
  expect((await stillroom(args)).stderr).toMatch(/is no finished backup/);
});
