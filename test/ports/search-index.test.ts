import { beforeAll, expect, test } from '@jest/globals';
import { eventually } from '../support/eventually';
import { DIMENSIONS, useBackend } from './backend';

const backend = useBackend();

/** The cosine of two of these is the cosine of the angle between them. */
function at(degrees: number) {
  const vector = new Float32Array(DIMENSIONS);
  vector.set([Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)]);
  return vector;
}

const document = (workspace: string, id: string, more = {}) => ({
  workspace,
  id,
  keywords: {},
  numbers: { width: 100, height: 100, aspect_ratio: 1 },
  orders: { name_order: `name ${id}`, size_order: `size ${id}` },
  words: [],
  ...more,
});

const filter = (workspace: string, more = {}) => ({ workspace, keywords: {}, ranges: {}, ...more });
const PAGE = { limit: 100, offset: 0, by: 'id', descending: true } as const;
const idsOf = (neighbours) => neighbours.map(({ id }) => id);

beforeAll(async () => {
  await backend.index.put([
    document('shop', 'a', {
      vector: at(0),
      keywords: { domain: 'North' },
      words: ['red', 'shoes'],
    }),
    document('shop', 'b', {
      vector: at(60),
      keywords: { domain: 'south' },
      words: ['red', '0042'],
    }),
    document('shop', 'c', {
      vector: at(180),
      numbers: { width: 300, height: 200, aspect_ratio: 1.5 },
    }),
    document('shop', 'd', { words: ['running', 'shoe', 'किताब'] }),
    ...Array.from({ length: 60 }, (_, n) =>
      document('big', `${n}`, { vector: at(n / 100), words: ['red'] }),
    ),
  ]);
  await eventually(async () =>
    expect((await backend.index.list(filter('big'), PAGE)).total).toBe(60),
  );
});

test.each([
  [{}, 'd c b a'],
  [{ keywords: { domain: ['North', 'south'] } }, 'b a'],
  [{ keywords: { domain: ['north'] } }, ''],
  [{ keywords: { domain: [] } }, ''],
  [{ ids: ['a', 'c', '7'] }, 'c a'],
  [{ ids: [] }, ''],
  [{ ranges: { width: { min: 300 } } }, 'c'],
  [{ ranges: { aspect_ratio: { min: 1.47, max: 1.5 }, height: { max: 200 } } }, 'c'],
])('a list filtered by %j gives "%s"', async (more, expected) => {
  const { entries, total } = await backend.index.list(filter('shop', more), PAGE);
  expect([idsOf(entries).join(' '), total]).toEqual([expected, entries.length]);
});

test('a page follows its order, and does not change the total', async () => {
  const list = (page) => backend.index.list(filter('shop'), { ...PAGE, ...page });
  const only = (id: string, position: string) => ({ entries: [{ id, position }], total: 4 });
  expect(await list({ limit: 1, offset: 1, after: 'd' })).toEqual(only('b', 'b'));
  expect(await list({ by: 'name_order', descending: false, offset: 1, after: 'name b' })).toEqual(
    only('d', 'name d'),
  );
  expect(await list({ limit: 101, offset: 10_000 })).toEqual({ entries: [], total: 4 });
});

test('a tally counts the values that pass the filter', async () => {
  expect(await backend.index.tally(filter('shop'), 'domain')).toEqual({ North: 1, south: 1 });
  expect(await backend.index.tally(filter('shop', { ids: ['b', 'c'] }), 'domain')).toEqual({
    south: 1,
  });
  expect(await backend.index.tally(filter('shop'), 'shape')).toEqual({});
});

test('neighbours come with their cosines', async () => {
  expect(await backend.index.nearest(filter('shop'), at(0), 1000)).toEqual([
    { id: 'a', cosine: expect.closeTo(1, 3) },
    { id: 'b', cosine: expect.closeTo(0.5, 3) },
    { id: 'c', cosine: expect.closeTo(-1, 3) },
  ]);
});

test('the filter applies before neighbours are picked', async () => {
  const south = filter('shop', { keywords: { domain: ['south'] } });
  expect(idsOf(await backend.index.nearest(south, at(0), 1))).toEqual(['b']);
  expect(await backend.index.nearest(filter('empty'), at(0), 5)).toEqual([]);
});

test.each([
  [['red', 'shoe'], 'all', ['a']],
  [['run', 'shoes'], 'all', ['d']],
  [['0042'], 'all', ['b']],
  [['किताब'], 'all', ['d']],
  [['or', 'not', 'near'], 'any', []],
  [['red', 'shoes'], 'any', ['a', expect.stringMatching(/b|d/), expect.stringMatching(/b|d/)]],
] as const)('the words %j (%s) match', async (words, need, expected) => {
  expect(await backend.index.matching(filter('shop'), { words: [...words], need }, 10)).toEqual(
    expected,
  );
});

test('a put replaces the whole document, and a delete removes it', async () => {
  const { index } = backend;
  const own = filter('own');
  await index.put(
    ['x', 'y', 'z'].map((id, n) => document('own', id, { vector: at(n * 30), words: ['old'] })),
  );
  await eventually(async () =>
    expect(idsOf(await index.nearest(own, at(0), 5))).toEqual(['x', 'y', 'z']),
  );

  await index.put([document('own', 'y', { words: ['new'] })]);
  await index.delete([
    { workspace: 'own', id: 'x' },
    { workspace: 'own', id: 'never' },
    { workspace: 'other', id: 'z' },
  ]);
  await eventually(async () => {
    expect(await index.nearest(own, at(0), 5)).toEqual([
      { id: 'z', cosine: expect.closeTo(0.5, 3) },
    ]);
    expect(await index.matching(own, { words: ['old'], need: 'all' }, 5)).toEqual(['z']);
    expect(idsOf((await index.list(own, PAGE)).entries)).toEqual(['z', 'y']);
  });
});
