import { expect, it } from '@jest/globals';
import type { Page } from 'playwright-core';
import { Stillroom } from '#sdk/stillroom';
import { eventually } from '#test/support/eventually';
import { button, expectText, useApp } from './app';
import { stock } from './pictures';

const app = useApp({ models: 'fake' });

const keyRow = (page: Page, name: string) =>
  page.getByRole('list', { name: 'API keys' }).getByRole('listitem').filter({ hasText: name });

async function createKey(page: Page, name: string) {
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill(name);
  await button(dialog, 'Create').click();
  await expectText(dialog, 'API Key created successfully!');
  const apiKey = await dialog.locator('code').innerText();
  await button(dialog, 'Done').click();
  return { apiKey, keyed: new Stillroom({ url: new URL(page.url()).origin, apiKey }) };
}

it('creates a key in a personal account, shows its use, and revokes it', async () => {
  const { page, client } = await app.join();
  await page.goto('/settings');
  await expectText(page, 'No API keys created yet');
  await button(page, 'New API Key').click();
  await page.getByRole('dialog').getByLabel('Name').fill('  ');
  expect(await button(page, 'Create').isDisabled()).toBe(true);

  await page.route('**/api/api-keys', (route) => route.abort(), { times: 1 });
  await page.getByRole('dialog').getByLabel('Name').fill('Shop');
  await button(page, 'Create').click();
  await expectText(page, 'Failed to create API key');
  const { apiKey, keyed } = await createKey(page, 'Shop');
  expect(apiKey).toMatch(/^sr_test_personal_/);
  expect(await page.content()).not.toContain(apiKey);

  await keyed.images.list();
  const listed = await eventually(async () => {
    const [key] = (await client.keys.list()).api_keys;
    expect(key.last_used_at).not.toBeNull();
    return key;
  });
  expect(Date.parse(listed.expires_at) - Date.parse(listed.created_at)).toBeCloseTo(
    365 * 864e5,
    -4,
  );
  await page.reload();
  const row = keyRow(page, 'Shop');
  await expectText(row, '1 request');
  await expectText(row, '1,000 per hour');
  expect(await row.innerText()).not.toMatch(/Never|personal/);
  await button(row, 'Show key prefix').click();
  await expectText(row, `${listed.key_prefix}...`);

  await button(row, 'Revoke Shop').click();
  await expectText(page, 'Are you sure you want to revoke the API key "Shop"?');
  await page.route('**/revoke', (route) => route.fulfill({ status: 400, body: '' }), { times: 1 });
  await button(page, 'Revoke').click();
  await expectText(page, 'Failed to revoke API key');
  await button(page, 'Revoke').click();
  await expectText(page, 'Revoked');
  expect(await page.getByLabel('Revoke Shop').count()).toBe(0);
  await expect(keyed.images.list()).rejects.toMatchObject({ status: 401 });
  const [revoked] = (await client.keys.list({ include_revoked: true })).api_keys;
  expect(revoked.revoked_reason).toBe('Revoked by user');
});

it("limits an organization's key to its slug, unless that is changed", async () => {
  const { page, client } = await app.join();
  await page.goto('/settings');
  await button(page, 'New Organization').click();
  await page.getByLabel('Organization Name').fill('Acme');
  await button(page, 'Create').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await stock(client, [{}, { domain: 'outlet' }]);
  const filenames = async ({ images }: Stillroom) =>
    (await images.list()).images.map(({ filename }) => filename);

  await button(page, 'New API Key').click();
  const usual = await createKey(page, 'Usual');
  expect(await filenames(usual.keyed)).toEqual(['0.png']);

  await button(page, 'New API Key').click();
  await page.getByLabel('Environment').selectOption('Live');
  await page.getByLabel('Expiration').selectOption('Never');
  await page.getByLabel('Delete images').check();
  await page.getByRole('spinbutton').fill('5');
  await page.getByLabel(/^acme/).uncheck();
  await page.getByLabel('outlet · 1 image').check();
  await page.getByLabel('No domain').uncheck();
  await page.getByLabel('Another domain').fill('kids');
  await page.keyboard.press('Enter');
  const changed = await createKey(page, 'Changed');
  expect(await filenames(changed.keyed)).toEqual(['1.png']);

  expect((await client.keys.list()).api_keys).toMatchObject([
    {
      environment: 'live',
      expires_at: null,
      permissions: {
        images: { delete: true },
        search: { maxResults: 5 },
        domains: ['outlet', 'kids'],
        includeNoDomain: false,
      },
    },
    {
      environment: 'test',
      permissions: {
        images: { read: true, write: true, delete: false },
        search: { allowed: true, maxResults: 100 },
        domains: [expect.stringMatching(/^acme/)],
      },
    },
  ]);
});
