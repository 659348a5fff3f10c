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
    { filename: 'Café Menü.png' },
    { filename: 'menu.png', description: 'The cafe menu' },
  ];
  for (const fields of shots) await api.add(await swatch('green'), fields);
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
  ['RED-9999', []],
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
