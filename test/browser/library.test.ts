import { gzipSync } from 'node:zlib';
import { expect, it } from '@jest/globals';
import type { Page } from 'playwright-core';
import { button, cards, expectText, pathOf, useApp } from './app';
import { picture, stock } from './pictures';

const app = useApp({ models: 'fake' });

const blanks = (count: number) => Array.from({ length: count }, () => ({}));
const searchBox = (page: Page) => page.getByRole('searchbox', { name: 'Search the library' });
const focusedText = (page: Page) => page.locator(':focus').innerText();

it('keeps the search and the filters in the URL', async () => {
  const { page, client } = await app.join();
  await stock(client, [
    { description: 'teapot', product_sku: 'TP-1', domain: 'kitchen' },
    { description: 'teapot', file: await picture(1, 160, 90) },
    { description: 'ladder', file: await picture(2, 160, 90) },
  ]);
  await page.goto('/assets');
  await expectText(page, '3 of 3 assets');

  await button(page, '16:9').click();
  await expectText(page, '2 of 2 assets');
  await searchBox(page).fill('teapot');
  await expectText(page, 'Found 1 results for "teapot"');
  expect(pathOf(page)).toBe('/assets?aspect_ratio=16%3A9&q=teapot');

  await page.reload();
  await expectText(page, 'Found 1 results for "teapot"');
  await button(page, '16:9').click();
  await expectText(page, 'Found 2 results for "teapot"');
  await button(page, 'Clear search').click();
  await page.getByLabel('Domain').selectOption({ label: 'No Domain (2)' });
  await expectText(page, '2 of 2 assets');
  await page.getByLabel('Product SKU').fill('tp-1');
  await expectText(page, 'No results found. Try a different search.');

  await button(page, 'Clear all').click();
  await expectText(page, '3 of 3 assets');
  expect(await page.getByLabel('Product SKU').inputValue()).toBe('');
  await page.goBack();
  await expectText(page, 'No results found. Try a different search.');
  expect(await page.getByLabel('Product SKU').inputValue()).toBe('tp-1');

  await page.goto('/assets?shot_type=aerial');
  await expectText(page, /shot_type.*must be one of/);
});

it('says that search is warming up, and then shows the results', async () => {
  const { page, client } = await app.join();
  await stock(client, [{ description: 'teapot' }]);
  const warming = { error: 'Waking', code: 'SEARCH_WARMING', request_id: 'r' };
  await page.route('**/api/images/search*', (route) =>
    route.fulfill({ status: 503, json: warming, headers: { 'retry-after': '1' } }),
  );
  await page.goto('/search?q=teapot');
  await expectText(page, 'Search is warming up...');
  await page.unrouteAll();
  await expectText(page, 'Found 1 results for "teapot"');
});

it('selects a range, reports a failed delete, and deletes the rest', async () => {
  const { page, client } = await app.join();
  const ids = await stock(client, blanks(5));
  await page.route(`**/api/images/${ids[2]}`, (route) => route.abort(), { times: 1 });
  await page.goto('/assets');
  await page.getByLabel('Select 3.png').check();
  await page.getByLabel('Select 1.png').click({ modifiers: ['Shift'] });
  await expectText(page, '3 selected');

  await button(page, 'Delete').click();
  await button(page.getByRole('dialog', { name: 'Delete 3 asset(s)?' }), 'Delete').click();
  await expectText(page, 'Failed to delete image');
  await button(page.getByRole('dialog', { name: 'Delete 1 asset(s)?' }), 'Delete').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await expectText(page, '2 of 2 assets');
  expect((await client.images.list()).images.map(({ id }) => id)).toEqual([ids[4], ids[0]]);
});

it('works by keyboard', async () => {
  const { page, client } = await app.join();
  await stock(client, blanks(8));
  await page.goto('/assets');
  await expectText(page, '8 of 8 assets');
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await press('/');
  expect(await searchBox(page).and(page.locator(':focus')).inputValue()).toBe('');
  await press('Escape', 'ArrowRight', 'ArrowRight');
  expect(await focusedText(page)).toContain('6.png');
  await press('Space', 'ArrowRight', 'ArrowRight', 'Shift+Space');
  await expectText(page, '3 selected');

  await press('Delete');
  await page.getByRole('dialog').waitFor();
  await press('Escape');
  await page.locator('a:focus').waitFor();
  await expectText(page, '3 selected');
  await press('Escape');
  expect(await page.getByText('3 selected').count()).toBe(0);

  await press('Enter');
  await page.getByRole('heading', { name: '4.png' }).waitFor();
  await press('ArrowRight');
  await page.getByRole('heading', { name: '3.png' }).waitFor();
  await press('Escape');
  await expectText(page, '8 of 8 assets');
});

it('scrolls on through a large library, returns to the same place, and deletes it all', async () => {
  const { page, client } = await app.join();
  await stock(
    client,
    blanks(130).map(() => ({ description: 'swatch' })),
  );
  const last = page.locator('[aria-posinset="130"]');
  async function scrollToLast() {
    await page.mouse.move(900, 500);
    while ((await last.count()) === 0) await page.mouse.wheel(0, 500);
  }

  await page.goto('/assets?q=swatch');
  await expectText(page, 'Found 130 results for "swatch"');
  await scrollToLast();

  await page.goto('/assets');
  await expectText(page, '100 of 130 assets');
  await scrollToLast();
  await expectText(page, '130 of 130 assets');
  expect(await cards(page).count()).toBeLessThan(50);

  await last.scrollIntoViewIfNeeded();
  await last.hover();
  const before = await last.boundingBox();
  await last.click();
  await button(page, 'Back').click();
  expect(await last.boundingBox()).toEqual(before);

  await page.goto('/assets');
  await button(page, 'Select all 130').click();
  await expectText(page, '130 selected');
  await button(page, 'Delete').click();
  const confirm = button(page.getByRole('dialog'), 'Delete');
  expect(await confirm.isDisabled()).toBe(true);
  await page.getByLabel('Type 130 to confirm').fill('130');
  await confirm.click();
  await expectText(page, 'No assets uploaded yet.');
}, 180_000);

it('shows an image that was uploaded elsewhere, and remembers the list view', async () => {
  const { page, client } = await app.join();
  await page.goto('/assets');
  await button(page, 'List view').click();
  await page.reload();
  await expectText(page, 'No assets uploaded yet.');
  await stock(client, [{ product_sku: 'TP-1' }]);
  await expectText(page, '64 × 48 · image/png · SKU: TP-1');
  expect(await button(page, 'Medium').count()).toBe(0);
});

it('needs at most 200 KB of gzipped script to show the library', async () => {
  const { page } = await app.join();
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.body());
  });
  await page.goto('/assets');
  await expectText(page, 'No assets uploaded yet.');
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(200_000);
});
