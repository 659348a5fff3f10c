import { expect, test } from '@jest/globals';
import { v7 as uuidv7 } from 'uuid';
import { rowKeys } from '#core/base/storage/row-keys';
import { countFacets } from '#core/features/search/count-facets';
import { everyMatch } from '#core/features/search/every-match';
import { parseQuery } from '#core/features/search/query';
import { searchAssets } from '#core/features/search/search-by-text';
import { DEFAULT_RULES } from '#core/library/access/workspace-rules';
import { indexDocument } from '#core/library/finding/index-document';
import { MEMBER, useBarePorts } from '../support/bare-ports';

const bare = useBarePorts();
const PICTURE = { mime: 'image/png', width: 1, height: 1, palette: [{ name: 'red', share: 1 }] };

/** Red products, this close to the query "red". Without a cosine, the model has not seen them. */
async function stock(count: number, name: string, cosine?: number, typed = {}) {
  const assets = Array.from({ length: count }, (_, number) => ({
    ...{ workspace: MEMBER.workspace, id: uuidv7(), picture: PICTURE, analysis: {} },
    ...{ file: { filename: `${name}-${number}.png`, size: 1 }, description: {} },
    typed: { product_category: 'sweater', ...typed },
  }));
  for (let at = 0; at < count; at += 100) {
    const rows = assets.slice(at, at + 100).map((data) => ({ put: rowKeys.asset(data), data }));
    await bare.ports.table.write(rows);
  }
  const vector = cosine && Float32Array.of(cosine, Math.sqrt(1 - cosine ** 2), 0, 0, 0, 0, 0);
  await bare.ports.index.put(assets.map((asset) => indexDocument(asset, vector, DEFAULT_RULES)));
}

const search = (q: string, weaker = false) =>
  searchAssets(bare.ports, MEMBER, { q, top_k: 1, offset: 0, weaker, background: true });
const covered = async (q: string, more = {}, ports = bare.ports) =>
  (await everyMatch(ports, MEMBER, { q, ...more }, 200_000)).length;

test('the closest image leads, though a thousand newer ones hold the words too', async () => {
  await stock(1, 'reddish-oldest', 0.9);
  await stock(1010, 'reddish', 0.5);
  const { results, total } = await search('reddish');
  expect([results[0].asset.file.filename, total]).toEqual(['reddish-oldest-0.png', 1000]);
});

const first = async (q: string) => (await search(q)).results[0].asset.file.filename;

test('an old image that alone holds every word is found, and is all that is counted', async () => {
  await stock(1, 'wool-winter-scarf');
  for (const word of ['wool', 'winter', 'scarf']) await stock(1010, word);
  expect(await search('wool winter scarf')).toMatchObject({ total: 1, truncated: false });
  expect(await first('winter wool')).toBe('wool-winter-scarf-0.png');
});

test('the closest holder leads the rest, though a thousand other images are closer', async () => {
  await stock(1, 'reddish-oldest', 0.15);
  await stock(1010, 'reddish', 0.1);
  await stock(1010, 'other', 0.3);
  expect(await first('reddish')).toBe('reddish-oldest-0.png');
});

test('an old title or file name leads a thousand mentions', async () => {
  await stock(1, 'whole', undefined, { title: 'Wool scarf™' });
  await stock(1, 'part', undefined, { title: 'The winter scarf, in wool' });
  await stock(1, 'WoolHat');
  await stock(1010, 'mention', undefined, { description: 'A wool hat and a winter scarf' });
  expect(await Promise.all(['wool scarf', 'winter scarf', 'wool hat'].map(first))).toEqual([
    'whole-0.png',
    'part-0.png',
    'WoolHat-0.png',
  ]);
});

test('a thousand matches are all there are, until there is one more', async () => {
  await stock(1000, 'summer', 0.9);
  for (const q of ['summer', 'reddish'])
    expect(await search(q)).toMatchObject({ total: 1000, truncated: false });
  await stock(1, 'summer', 0.9);
  for (const q of ['summer', 'reddish'])
    expect(await search(q)).toMatchObject({ total: 1000, truncated: true });
});

test.each([
  ['Un chien dans la neige', 'Un chat dans la maison'],
  ['Ein Hund auf der Wiese', 'Ein Glas auf der Theke'],
  ['Pes v lese', 'Kůň v lese'],
  ['有一个人在训练一只狗', '有一个孩子在喂一只猫'],
])('small words do not make %s match %s', async (q, title) => {
  await stock(1, 'other', undefined, { title });
  expect([(await search(q)).total, (await search(title)).total]).toEqual([0, 1]);
});

test('a colour counts for all that have it, and not only for the leaders', async () => {
  await stock(60, 'near', 0.8);
  await stock(60, 'fair', 0.6);
  expect((await search('red cardigan')).total).toBe(120);
});

test('most of the words find every unseen image, among any number of seen ones', async () => {
  await stock(70, 'denim-jacket');
  await stock(60, 'other', 0.19);
  expect((await search('reddish denim jacket')).total).toBe(70);
});

test('a code does not find the unseen images that share a piece of it', async () => {
  await stock(60, 'CB');
  expect([(await search('CB-9999')).total, (await search('CB-42.png')).total]).toEqual([0, 1]);
});

test('a name that ends in any image extension is a code', () => {
  expect(['hero.jfif', 'hero.APNG', 'hero.doc'].map((q) => parseQuery(q).kind)).toEqual([
    'code',
    'code',
    'keywords',
  ]);
});

test('a job covers the matches past the last page, by words, by a code or by meaning', async () => {
  await stock(1150, 'summer-77', 0.9);
  await stock(40, 'faint', 0.1);
  for (const q of ['summer', 'summer-77', 'reddish']) {
    expect(await search(q)).toMatchObject({ total: 1000, truncated: true });
    expect(await covered(q)).toBe(1150);
  }
  expect(await covered('reddish', { weaker: true })).toBe(1190);
});

test('facets count all that hold the words, and say when they are lower bounds', async () => {
  await stock(1, 'summer', undefined, { product_category: 'hat' });
  await stock(1100, 'summer', 0.9);
  async function counts(q: string) {
    const { facets, truncated } = await countFacets(bare.ports, MEMBER, { q, weaker: false });
    return [facets.product_category, truncated];
  }
  expect(await counts('summer')).toEqual([{ sweater: 1100, hat: 1 }, false]);
  expect(await counts('reddish')).toEqual([{ sweater: 1000 }, true]);
});

test('a job covers just what a search counts, unless that says it is truncated', async () => {
  await stock(30, 'near', 0.9);
  await stock(1100, 'far', 0.3);
  expect(await search('reddish')).toMatchObject({ total: 30, truncated: false });
  expect(await covered('reddish')).toBe(30);
  expect(await search('reddish', true)).toMatchObject({ weakerTotal: 970, truncated: true });
  expect(await covered('reddish', { weaker: true })).toBe(1130);
});

test('a job is refused when its matches by meaning have no end', async () => {
  const nearest = async (_filter, _vector, limit: number) =>
    Array.from({ length: limit }, (_, n) => ({ id: String(n), cosine: 0.9 }));
  const ports = { ...bare.ports, index: { ...bare.ports.index, nearest } };
  await expect(covered('reddish', {}, ports)).rejects.toThrow('Narrow it with filters');
});

test('while the model is away, a job is refused if meaning could have found more', async () => {
  bare.ports.models.behaviour = 'away';
  await stock(3, 'summer');
  expect(await covered('summer')).toBe(3);
  await stock(2, 'beach', 0.9);
  await expect(covered('summer')).rejects.toThrow('words_only');
  expect([await covered('summer', { words_only: true }), await covered('beach-1.png')]).toEqual([
    3, 1,
  ]);
});
