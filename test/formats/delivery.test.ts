// What Stillroom writes for other programs goes through the real ones.
import { execFile } from 'node:child_process';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { download, formOf, useHost } from '../support/api';
import { temporaryFolder } from '../support/host';
import { noise } from '../support/pictures';

const run = promisify(execFile);
const server = useHost();
const scratch = await temporaryFolder();
afterAll(() => rm(scratch, { recursive: true }));

async function savedByLibreOffice(workbook: Buffer) {
  await writeFile(join(scratch, 'images.xlsx'), workbook);
  const profile = `-env:UserInstallation=${pathToFileURL(join(scratch, 'profile')).href}`;
  const command = '--headless --convert-to xlsx --outdir saved images.xlsx'.split(' ');
  await run('soffice', [profile, ...command], { cwd: scratch });
  return readFile(join(scratch, 'saved/images.xlsx'));
}

const AWKWARD = [
  {
    title: '=HYPERLINK("a","b")',
    description: 'Two  spaces\n+ a line\n\n<b>&amp;</b> 日本語 😀 e\u0301',
    alt_text: '#N/A',
    product_sku: '00123',
    product_variant: '3-4',
    tags: ['red, white', '@home', '007'],
    position: 0,
    license_expires: '2027-02-01',
    available_from: '2027-01-02T23:59:59-05:00',
    product_data: { price: '1.10', note: '"q"\n' },
  },
  {
    title: "'00123",
    description: 'a\ttab _x0041_ _x000D_',
    alt_text: 'TRUE',
    copyright: '2026',
    product_sku: '12345678901234567890',
    product_variant: '1E5',
    available_from: '2027-01-02',
  },
  { description: 'Windows\r\nlines\tand a tab', image_text: '1\t2\n3\t4', title: 'bell\x07' },
];

test('a workbook loses nothing in LibreOffice', async () => {
  const api = await server.connect();
  const ids = [];
  for (const values of AWKWARD) {
    ids.push((await api.add(await noise().png().toBuffer())).id);
    await api.edit(ids.at(-1), values);
  }
  const { files } = await api.run('/exports', { selection: { ids }, format: 'xlsx' });
  expect(files).toMatchObject([{ name: 'images.xlsx' }]);
  const saved = await savedByLibreOffice(await download(files[0].url));

  const job = await api.run('/imports', formOf({ blank_cells: 'clear' }, saved, 'images.xlsx'));
  expect((await api.get(`/jobs/${job.id}/items`)).body.items).toEqual([]);
  expect(job.counts).toMatchObject({ unchanged: AWKWARD.length });
});

test("ExifTool reads a ZIP's sidecar, and finds no fault in it", async () => {
  const api = await server.connect();
  const { id } = await api.add(await noise().png().toBuffer());
  await api.edit(id, {
    ...AWKWARD[0],
    creator: 'Ann; Bo',
    credit: 'A & B',
    copyright: '© Studio',
    usage_terms: 'Web only',
    rating: 4,
  });
  const { files } = await api.run('/zips', { selection: { ids: [id] }, sidecars: true });
  const path = join(scratch, 'picture.xmp');
  await writeFile(path, unzipSync(await download(files[0].url))['picture.xmp']);

  const { stdout } = await run('exiftool', ['-json', '-validate', '-warning', '-xmp:all', path]);
  expect(JSON.parse(stdout)[0]).toMatchObject({
    Validate: 'OK',
    Title: AWKWARD[0].title,
    Description: AWKWARD[0].description,
    AltTextAccessibility: AWKWARD[0].alt_text,
    Subject: AWKWARD[0].tags,
    Creator: ['Ann', 'Bo'],
    Credit: 'A & B',
    Rights: '© Studio',
    UsageTerms: 'Web only',
    Rating: 4,
  });
});
