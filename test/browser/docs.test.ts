import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from '@jest/globals';
import pLimit from 'p-limit';
import type { Page } from 'playwright-core';
import { routes } from '#contract/routes';
import { button, expectText, pathOf, useApp } from './app';
import { folderOf, picture } from './pictures';
import { sampleScene } from './sample-scene';

const app = useApp({ models: 'fake' });

const PLACEHOLDERS = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|LINK_TOKEN/g;
const INTERPRETERS = {
  cURL: ['bash', '-ec'],
  Shell: ['bash', '-ec'],
  JavaScript: [process.execPath, '--input-type=module', '-e'],
  Python: ['python3', '-c'],
};

/** A reader with a key, who runs each sample in a folder with photos that are new to the library. */
async function reader() {
  const { page, client } = await app.join();
  const { key } = await client.keys.create({
    name: 'Docs',
    environment: 'live',
    permissions: { images: { delete: true }, keys: { manage: true } },
  });
  const env = { PATH: process.env.PATH, STILLROOM_API_KEY: key };
  let pictures = 0;
  const newPicture = () => picture(pictures++);

  async function run(language: string, code: string) {
    const files = {
      'photo.jpg': await newPicture(),
      'photos/a.jpg': await newPicture(),
      'products.csv': 'filename,sku\nphoto.jpg,SH-1042\n',
    };
    const [command, ...args] = INTERPRETERS[language];
    const options = { env, cwd: await folderOf('work', files) };
    return (await promisify(execFile)(command, [...args, code], options)).stdout;
  }
  return { page, client, env, run, newPicture };
}

const sampleUnder = (page: Page, heading: string, position = 0) =>
  page.locator(`section:has(h2:text-is("${heading}")) pre`).nth(position).innerText();

it('has samples for every route that run as they are, and answers in the right shape', async () => {
  const { page, client, run, newPicture } = await reader();
  const valuesFor = await sampleScene(client, newPicture);

  await page.goto('/docs/endpoints');
  await page.locator('summary').first().click();
  for (const language of ['cURL', 'JavaScript', 'Python']) {
    await button(page, language).click();
    const cards = await page.locator('details').evaluateAll((all) =>
      all.map((card) => ({
        title: card.querySelector('summary').textContent,
        blocks: [...card.querySelectorAll('pre')].map((block) => block.textContent),
      })),
    );
    await pLimit(3).map(Object.entries(routes), async ([operation, route]) => {
      const { method, path, summary, response } = route;
      const [code, sample] = cards.find(({ title }) => title === method + path + summary).blocks;
      expect({ path, fault: response.safeParse(JSON.parse(sample)).error }).toEqual({ path });

      const values = code.match(PLACEHOLDERS) ? await valuesFor(operation, path) : [];
      // No two collections may have the same name, and no two images the same file.
      const own = code
        .replace(PLACEHOLDERS, () => values.shift())
        .replace('Spring shoot', language)
        .replace(/[\da-f]{64}/, randomBytes(32).toString('hex'));
      const answer = JSON.parse(await run(language, own));
      expect({ own, fault: response.safeParse(answer).error && answer }).toEqual({ own });
    });
  }
}, 180_000);

it('has examples that do what they say', async () => {
  const { page, client, env, run, newPicture } = await reader();
  await page.goto('/docs/examples');
  await run('JavaScript', await sampleUnder(page, 'Upload, then search'));
  expect(await run('JavaScript', await sampleUnder(page, 'Search by image'))).toMatch(/^Found \d/);
  const id = (await run('JavaScript', await sampleUnder(page, 'Large files'))).trim();
  await client.images.waitUntilReady(id);
  await run('Shell', await sampleUnder(page, 'Batch operations'));
  const table = await run('Python', await sampleUnder(page, 'Batch operations', 1));
  const filenames = table
    .trim()
    .split('\n')
    .map((line) => line.split(',')[1]);
  expect(filenames).toEqual(['filename', 'a.jpg', 'photo.jpg', 'photo.jpg']);

  await page.goto('/docs/sdks');
  expect(await run('JavaScript', await sampleUnder(page, 'Integration example'))).toContain(
    '/cdn/',
  );

  // The SDK's sample runs in the checkout, where its import resolves.
  const photo = join(await folderOf('sdk', { 'a.jpg': await newPicture() }), 'a.jpg');
  const typed = (await sampleUnder(page, 'JavaScript/TypeScript SDK')).replace('photo.jpg', photo);
  const args = ['--import', 'tsx', '--input-type=module', '-e', typed];
  const { stdout } = await promisify(execFile)(process.execPath, args, { env });
  expect(stdout.match(/\/cdn\//g)).toHaveLength(4);
});

it('starts with a sample key and three steps, and leads on to the SDKs', async () => {
  const { page } = await app.join();
  await page.goto('/docs');
  await button(page, 'Show sample key').click();
  await expectText(page, /^sr_test_my-team_/);
  expect(await page.getByRole('heading', { name: /^\d\. / }).count()).toBe(3);
  await page.getByRole('link', { name: 'View SDKs' }).click();
  await expectText(page, 'Command line');
  expect(pathOf(page)).toBe('/docs/sdks');
});
