import { join } from 'node:path';
import { expect, it } from '@jest/globals';
import { useShops } from '../support/shop-server';
import { button, expectText, useApp } from './app';
import { findingsOn } from './findings';
import { dragOver, folderOf, picture, stock } from './pictures';

const app = useApp({ models: 'fake' });
const shop = useShops();

it("offers encodings by the sheet's own words, and forgets the choice with the sheet", async () => {
  const { page, client } = await app.join();
  const [id] = await stock(client, [{}]);
  const folder = await folderOf('sheets', {
    'polish.csv': Buffer.from('filename;title\n0.png;r\xeaka\n', 'latin1'),
    'unicode.csv': 'filename;title\n0.png;ręce\n',
  });
  await page.goto('/import');
  await page.getByLabel('Sheet to import').setInputFiles(join(folder, 'polish.csv'));
  await page.getByRole('alert').getByText('Line 2 is not valid utf-8').waitFor();
  expect(await findingsOn(page)).toEqual([]);
  await page.getByRole('radio', { name: 'ręka Central European' }).click();
  await button(page, 'Import').click();
  await expectText(page, '1 changed');
  expect((await client.images.get(id)).title).toBe('ręka');

  const drop = await dragOver(page.getByText('1 changed').first(), join(folder, 'unicode.csv'));
  await drop();
  await page.getByText('ręce').waitFor();
  expect(await page.getByRole('radio').count()).toBe(0);
});

it("previews, imports, maps and undoes Shopify's export", async () => {
  const { page, client } = await app.join();
  const { url, requests } = await shop({ '/hat.png': await picture(30) });
  const header = 'Handle,Title,Body (HTML),Variant SKU,Variant Price,Image Src,Image Position';
  const folder = await folderOf('shopify', {
    'products.csv': `${header}\nhat,Hat,<p>Warm</p>,'007,9,${url}/hat.png,1\nhat,,,,,${url}/gone.png,2\n`,
  });
  await page.goto('/url-import');
  await expectText(page, 'Where your images are now');
  await page.getByLabel('Sheet to import').setInputFiles(join(folder, 'products.csv'));
  await expectText(page, '2 to import');
  expect(requests).toEqual([]);
  expect(await findingsOn(page)).toEqual([]);

  await button(page, 'Import').click();
  await expectText(page, '1 imported · 1 failed');
  await expectText(page, /answered 404 Not Found/);
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: /url-map\.csv/ }).click();
  expect((await saving).suggestedFilename()).toBe('url-map.csv');
  await button(page, 'Undo').click();
  await expectText(page, '1 moved to the trash');
  expect((await client.images.list()).total).toBe(0);
});

it('takes a file from another folder as a replacement only when told to', async () => {
  const { page, client } = await app.join();
  await stock(
    client,
    ['front.png', 'back.png'].map((filename) => ({
      filename,
      path: `shoot/SKU1/${filename}`,
      product_sku: 'SKU1',
    })),
  );
  const folder = await folderOf('retouched', {
    'SKU2/front.png': await picture(20),
    'SKU2/back.png': await picture(21),
    'SKU1/back.png': await picture(22),
  });
  await page.goto('/replace');
  const drop = await dragOver(page.getByRole('heading', { name: 'Replace files' }), folder);
  await drop();
  await expectText(page, '1 matched · 2 unmatched');
  await button(page, 'Replace 1 image').waitFor();
  await button(page, 'Match 1 by name alone').click();
  await button(page, 'Replace 2 images').click();
  await expectText(page, '2 replaced · 1 unmatched');
});
