import { beforeAll, expect, test } from '@jest/globals';
import { useHost, type Api } from '../support/api';
import { swatch } from '../support/pictures';

const server = useHost();
let api: Api;

beforeAll(async () => {
  api = await server.connect();
  const shots = [
    { filename: 'front.png', product_sku: 'RED-0042', product_variant: 'Extra wide' },
    { filename: 'longer.png', product_sku: 'RED-00421' },
    { filename: 'note.png', description: 'Goes well with RED-0042' },
    { filename: 'mh01-gray_main.png' },
    { filename: 'mh010-gray_main.png' },
    ...['10012_1', '1001_2', '4410-A_front', '4410-B_front', 'DSC01234'].map((name) => ({
      filename: `${name}.png`,
    })),
    ...[1, 2].map((number) => ({ filename: `summer-collection-lookbook-000${number}.png` })),
    { filename: 'frock.png', product_sku: 'SPRING-DRESS' },
    { filename: 'ring.png', description: 'A 50ml tin' },
    { filename: 'Café Menü.png' },
    { filename: 'Crémieux11.png', title: 'Studio-54 TShirt™ 秋季新品' },
    { filename: 'menu.png', description: 'The cafe menu' },
  ];
  await Promise.all(shots.map(async (fields) => api.add(await swatch('green'), fields)));
  await api.add(await swatch('red'), { filename: 'scarlet.png' });
  await api.shows('/images/search', { q: 'scarlet' }, ['scarlet.png']);
});

test.each(['RED-0042', 'red-0042'])(
  '%j: the SKU itself, then mentions, then longer ones',
  async (q) => {
    const { results } = await api.shows('/images/search', { q }, [
      'front.png',
      'note.png',
      'longer.png',
    ]);
    expect(results.map(({ matches }) => matches)).toEqual([
      [{ how: 'exact', field: 'product_sku', words: [] }],
      [{ how: 'words', field: 'description', words: ['red', '0042'] }],
      [{ how: 'partial', field: 'product_sku', words: [] }],
    ]);
  },
);

test.each([
  ['red0042', ['front.png', 'longer.png']],
  ['0421', ['longer.png']],
  ['MH01', ['mh01-gray_main.png', 'mh010-gray_main.png']],
  ['24-MH01', ['mh01-gray_main.png']],
  ['CAFE MENU', ['Café Menü.png', 'menu.png']],
  ['cafe\u0301 menu\u0308.PNG', ['Café Menü.png', 'menu.png']],
  ['10012', ['10012_1.png', '1001_2.png']],
  ['4410-A', ['4410-A_front.png']],
  ['1234', ['DSC01234.png']],
  ['summer-collection-lookbook-0002.png', ['summer-collection-lookbook-0002.png']],
  ['ring', ['ring.png']],
  ['spri', ['frock.png']],
  ['SERUM-50ML', []],
  ['RED-9999', []],
  ...['cremieux', 'Studio54', 't_shirt', 'tshirt 新品'].map((q) => [q, ['Crémieux11.png']]),
])('%j finds %j', async (q, filenames) => {
  expect((await api.shows('/images/search', { q }, filenames)).total).toBe(filenames.length);
});

test('a result names each field that holds some of the words', async () => {
  const { results } = await api.shows('/images/search', { q: 'wide front' }, ['front.png']);
  expect(results[0].matches).toEqual([
    { how: 'words', field: 'filename', words: ['front'] },
    { how: 'words', field: 'product_variant', words: ['wide'] },
  ]);
});
