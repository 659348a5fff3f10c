import { expect, test } from '@jest/globals';
import { nameSidecars, pairSidecars } from '#contract/sidecars';
import { areRawAndDeveloped } from '#core/features/duplicates/find-copies';
import { readSidecar } from '#core/library/imaging/embedded/read-sidecar';
import { writeSidecar } from '#core/library/imaging/embedded/write-sidecar';
import { xmp } from '../support/tagged-pictures';

test('the more specific sidecar wins, in any letter case, and a plain one serves a pair', () => {
  const { sidecarOf, roles } = pairSidecars(
    ['a.CR2', 'a.jpg', 'b.nef', 'x/c.jpg', 'v1.2.jpg'],
    ['A.XMP', 'b.xmp', 'b.NEF.xmp', 'c.xmp', 'v1.2.xmp'],
  );
  expect(Object.fromEntries(sidecarOf)).toEqual({
    'a.CR2': 'A.XMP',
    'a.jpg': 'A.XMP',
    'b.nef': 'b.NEF.xmp',
    'v1.2.jpg': 'v1.2.xmp',
  });
  expect([roles.get('b.xmp'), roles.get('c.xmp')]).toEqual(['outranked', undefined]);
});

test('written sidecars never clash, and each is found by its own image', () => {
  const images = [
    'a.jpg',
    'A.cr2',
    'a.jpg.png',
    'b.jpg',
    'c.png',
    'c.jpg',
    'd',
    'd.nef',
    'x/a.jpg',
  ];
  const names = nameSidecars(images);
  expect([...names.values()].join(' ')).toBe(
    'a.jpg.xmp A.xmp a.jpg.png.xmp b.xmp c.png.xmp c.jpg.xmp d.xmp d.nef.xmp x/a.xmp',
  );
  expect(pairSidecars(images, [...names.values()]).sidecarOf).toEqual(names);
});

const VALUES = {
  title: 'Untitled',
  alt_text: 'Two\r\nlines <&> \x07\ufffd 😀',
  tags: ['red, white'],
  creator: 'Ann; Bo',
  rating: 0,
  shot_type: 'close-up' as const,
};

test('our own sidecar gives back exactly its values, but none that decides who sees the image', async () => {
  const all = { ...VALUES, product_sku: '007', domain: 'north', visibility: 'public' as const };
  const camera = { model: 'R6', taken_at: '2024-05-30T15:56:01+02:00' };
  expect(await readSidecar(writeSidecar(all, camera))).toEqual({
    sidecar: {
      values: VALUES,
      emptied: ['description', 'copyright', 'credit', 'usage_terms'],
      camera,
      sha256: expect.any(String),
    },
    typed: { product_sku: '007' },
  });
});

test('what another program changes in our sidecar wins', async () => {
  const edited = writeSidecar(VALUES)
    .replace('Rating>0<', 'Rating>5<')
    .replace(/<dc:creator>.*/, '');
  expect((await readSidecar(edited)).sidecar.values).toEqual({
    ...VALUES,
    rating: 5,
    creator: undefined,
  });
});

test("a model's values are not read back, unless another program has changed them", async () => {
  const written = writeSidecar(VALUES, undefined, ['title', 'tags', 'shot_type']);
  const { sidecar } = await readSidecar(written.replace('>Untitled<', '>Quay<'));
  expect(sidecar.values).toEqual({
    ...VALUES,
    title: 'Quay',
    tags: undefined,
    shot_type: undefined,
  });
  expect(sidecar.emptied).not.toContain('tags');
});

test('megabytes of develop settings do not hide the rest', async () => {
  const masks = `<rdf:Description crs:Table_1="${'a'.repeat(1_000_000)}"`;
  const packet = String(xmp({ 'xmp:Rating': '3' })).replace('<rdf:Description', masks);
  expect(await readSidecar(packet)).toMatchObject({ sidecar: { values: { rating: 3 } } });
});

test.each([
  ['', /empty/],
  ['words', /not XMP/],
  [String(xmp({ 'dc:title': '<a>' })), /damaged/],
  [String(xmp({ 'dc:title': 'Caf\ufffd' })), /UTF-8/],
  [String(xmp({ 'dc:title': 'a'.repeat(600_000) })), /512 KB/],
])('a sidecar that cannot be read says why (%#)', async (text, cause) => {
  expect(await readSidecar(text)).toMatch(cause);
});

test('a RAW and the JPEG of its name are no copies of each other', () => {
  const image = (filename: string, mime: string) => ({ file: { filename }, picture: { mime } });
  const [raw, jpeg] = [image('IMG_1.CR2', 'image/x-canon-cr2'), image('img_1.jpg', 'image/jpeg')];
  expect([areRawAndDeveloped(raw, jpeg), areRawAndDeveloped(jpeg, raw)]).toEqual([true, true]);
  expect(areRawAndDeveloped(raw, image('web.jpg', 'image/jpeg'))).toBe(false);
  expect(areRawAndDeveloped(jpeg, image('IMG_1.heic', 'image/heic'))).toBe(false);
});
