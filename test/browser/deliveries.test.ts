import { expect, it } from '@jest/globals';
import { zipSync } from 'fflate';
import { TEST_DATA } from '../support/test-data';
import { xmp } from '../support/tagged-pictures';
import { expectText, useApp } from './app';
import { findingsOn } from './findings';
import { dropOnZone, folderOf, picture } from './pictures';

const app = useApp({ models: 'fake' });

it('unpacks a dropped ZIP, applies its sidecars and reports those that it cannot', async () => {
  const { page, client } = await app.join();
  const folder = await folderOf('delivery', {
    'cut.zip': 'PK',
    'shoot.zip': Buffer.from(
      zipSync({
        'day 1/a.png': await picture(1),
        'day 1/a.xmp': Buffer.from(xmp({ 'xmp:Rating': '4' })),
        'day 1/b.png': await picture(2),
        'day 1/b.png.xmp': Buffer.from('broken'),
        'day 1/stray.xmp': Buffer.from(xmp({ 'xmp:Rating': '1' })),
        '__MACOSX/day 1/._a.png': Buffer.from('fork'),
      }),
    ),
  });
  await page.goto('/upload');
  await dropOnZone(page, folder);
  await expectText(page, '2 uploaded · 3 skipped · finished');
  for (const cause of ['The ZIP is damaged', 'is not XMP', 'No image of its name']) {
    await page.getByRole('list', { name: 'Uploads' }).getByText(cause).waitFor();
  }
  expect((await client.images.list({ sort: 'name' })).images).toMatchObject([
    { path: 'delivery/day 1/a.png', rating: 4 },
    { path: 'delivery/day 1/b.png', rating: null },
  ]);
});

it('asks which sheet of a workbook is meant', async () => {
  const { page } = await app.join();
  await page.goto('/import');
  await page.getByLabel('Sheet to import').setInputFiles(`${TEST_DATA}/studio/xlsx/deaths.xlsx`);
  await page.getByRole('alert').getByText('None of the sheets "arts" and "other"').waitFor();
  expect(await findingsOn(page)).toEqual([]);
  await page.getByLabel('Sheet of the workbook').selectOption('other');
  await page.getByRole('alert').getByText('No column names the images').waitFor();
  expect(await page.getByLabel('Sheet of the workbook').inputValue()).toBe('other');
});
