import { readFile } from 'node:fs/promises';
import { expect, it } from '@jest/globals';
import { button, expectText, pathOf, useApp } from './app';
import { picture, stock } from './pictures';

const app = useApp({ models: 'fake' });

it('shows, copies, downloads and deletes an asset', async () => {
  const { page, client } = await app.join({ permissions: ['clipboard-read', 'clipboard-write'] });
  const product = { product_sku: 'TP-1', product_variant: 'Blue', product_data: { cups: 6 } };
  const [id] = await stock(client, [{ filename: 'misnamed.jpg', ...product }]);
  await page.goto(`/assets/${id}`);
  for (const text of ['64 × 48 px', '1.33', 'PNG', 'TP-1', 'Blue', /"cups": 6/])
    await expectText(page, text);

  await button(page, 'Copy asset ID').click();
  await button(page, 'Copied').waitFor();
  expect(await page.evaluate('navigator.clipboard.readText()')).toBe(id);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download').click(),
  ]);
  expect(download.suggestedFilename()).toBe(`${id}.png`);
  expect((await readFile(await download.path())).equals(await picture(0))).toBe(true);

  await button(page, 'Delete').click();
  await button(page.getByRole('dialog', { name: 'Delete this asset?' }), 'Delete').click();
  await expectText(page, 'No assets uploaded yet.');
  expect(pathOf(page)).toBe('/assets');

  await page.goto(`/assets/${id}`);
  await expectText(page, 'Failed to load asset details');
});

it('offers to retry a failed analysis', async () => {
  const { page, client } = await app.join();
  const [id] = await stock(client, [{}]);
  const failed = { ...(await client.images.get(id!)), ai_status: 'failed', ai_error: 'No memory.' };
  await page.route(`**/api/images/${id}`, (route) => route.fulfill({ json: failed }), { times: 1 });
  await page.goto(`/assets/${id}`);
  await expectText(page, 'The analysis failed. No memory.');

  const [answer] = await Promise.all([
    page.waitForResponse('**/analyze'),
    button(page, 'Retry').click(),
  ]);
  expect(answer.status()).toBe(202);
  await page
    .getByText(/The analysis failed|is coming/)
    .first()
    .waitFor({ state: 'detached' });
});

it('shows markup as text', async () => {
  const { page, client } = await app.join();
  const markup = '<b id="markup">bold</b>';
  const [id] = await stock(client, [{ description: markup, product_sku: markup, domain: markup }]);
  for (const path of ['/dashboard', `/assets?q=${encodeURIComponent(markup)}`, `/assets/${id}`]) {
    await page.goto(path);
    await expectText(page.getByRole('main').locator('p'), markup);
    expect(await page.locator('#markup').count()).toBe(0);
  }
});
