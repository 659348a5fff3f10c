import { afterEach, expect, jest, test } from '@jest/globals';
import sharp from 'sharp';
import { cleanUp } from '#core/assets/clean-up';
import { deleteAsset } from '#core/assets/delete-asset';
import { ALLOWANCE, spend } from '#core/delivery/allowance';
import { imageFor } from '#core/delivery/deliver-image';
import { underLease } from '#core/delivery/lease';
import { rowKeys } from '#core/storage/row-keys';
import { uploadDirectly } from '#core/uploads/upload-directly';
import { MEMBER, useBarePorts } from '../support/bare-ports';
import { swatch } from '../support/pictures';

const bare = useBarePorts();
const LEASE = { pk: 'a', sk: 'lease' };

afterEach(() => void jest.restoreAllMocks());

async function upload() {
  const bytes = await swatch('red', 800, 400);
  return uploadDirectly(bare.ports, MEMBER, { bytes, filename: 'a.png', typed: {} });
}

async function storedVariants() {
  return (await bare.ports.images.list()).filter(({ key }) => key.includes('/variants/'));
}

function travel(hours: number) {
  const now = Date.now();
  jest.spyOn(Date, 'now').mockReturnValue(now + hours * 3_600_000);
}

test('fifty at once cause one render', async () => {
  const asset = await upload();
  await Promise.all(Array.from({ length: 50 }, () => imageFor(bare.ports, asset, { w: 90 })));
  expect((await bare.ports.table.get(rowKeys.allowance(asset))).data).toMatchObject({
    variants: 1,
  });
});

test('of those who share only the table, one does the work', async () => {
  let made = 0;
  const work = { find: async () => made || undefined, make: async () => ++made };
  const results = await Promise.all([1, 2, 3].map(() => underLease(bare.ports.table, LEASE, work)));
  expect(results).toEqual([1, 1, 1]);
});

test('a lease is taken over from a holder that died, and given up by one that failed', async () => {
  const { table } = bare.ports;
  const until = Date.now() + 200;
  await table.write([{ put: LEASE, data: { until } }]);
  const failing = { find: async () => undefined, make: () => Promise.reject(new Error('No luck')) };
  await expect(underLease(table, LEASE, failing)).rejects.toThrow('No luck');
  expect(Date.now()).toBeGreaterThanOrEqual(until);
  expect((await table.get<{ until: number }>(LEASE)).data.until).toBeLessThanOrEqual(Date.now());
});

test.each(['variants', 'bytes'] as const)(
  'with no %s left, stored variants stay and new ones get a substitute, for a day',
  async (limit) => {
    const { ports } = bare;
    const asset = await upload();
    const kept = await imageFor(ports, asset, { w: 90 });
    await spend(
      ports.table,
      asset,
      limit,
      ALLOWANCE[limit] - { variants: 1, bytes: kept.size }[limit],
    );

    for (let w = 200; w < 230; w++) await imageFor(ports, asset, { w, f: 'png' });
    expect(await storedVariants()).toHaveLength(2);
    expect(await imageFor(ports, asset, { w: 90 })).toEqual(kept);
    const square = await imageFor(ports, asset, { w: 100, h: 100 });
    expect(square.isSubstitute).toBe(true);
    expect(await sharp(await ports.images.read(square.key)).metadata()).toMatchObject({
      width: 160,
      height: 160,
    });
    expect((await imageFor(ports, asset, { w: 640 })).isSubstitute).toBe(false);

    travel(25);
    expect((await imageFor(ports, asset, { w: 200 })).isSubstitute).toBe(false);
    expect(await imageFor(ports, asset, { w: 90 })).toEqual(kept);

    const renewed = await storedVariants();
    await spend(ports.table, asset, limit, ALLOWANCE[limit]);
    travel(25);
    await imageFor(ports, asset, { w: 201 });
    expect(await storedVariants()).toHaveLength(renewed.length);
  },
);

test('a render that finishes after the purge leaves nothing', async () => {
  const { ports } = bare;
  const asset = await upload();
  const read = ports.images.read.bind(ports.images);
  jest.spyOn(ports.images, 'read').mockImplementationOnce(async (key) => {
    const original = await read(key);
    await deleteAsset(ports, MEMBER, asset.id);
    await cleanUp(ports, asset);
    return original;
  });
  await expect(imageFor(ports, asset, { w: 90 })).rejects.toMatchObject({ code: 'NOT_FOUND' });
  expect(await ports.images.list()).toEqual([]);
  expect(await ports.table.get(rowKeys.allowance(asset))).toBeUndefined();
});
