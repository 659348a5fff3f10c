import { expect, test } from '@jest/globals';
import { rowKeys } from '#core/base/storage/row-keys';
import type { VerifiedAsset } from '#core/library/assets/asset-record';
import { tiffOf } from '../support/odd-files';
import { useAwsHost } from './use-aws-host';

const host = useAwsHost();

test('an image that format 2 drew wrongly is read and drawn again', async () => {
  const api = await host.connect();
  const { id } = await api.add(tiffOf({ samples: [200, 40, 30, 0], extras: [0] }));
  await api.reaches(id, { status: 'ready', description_status: 'done' });
  await host.untilIdle();

  const read = async (key) => (await host.controls.readRow(key)).data as VerifiedAsset;
  const asset = await read(rowKeys.asset({ workspace: api.workspace, id }));
  const picture = { ...asset.picture, transparent: true, reader: undefined, full: undefined };
  // The image's own row calls for the work, so it comes last.
  for (const key of [rowKeys.version(asset, asset.version), rowKeys.asset(asset)]) {
    await host.controls.putRow(key, { ...(await read(key)), picture });
  }

  await api.reaches(id, { transparent: false, status: 'ready', description_status: 'done' });
  expect((await read(rowKeys.asset(asset))).picture.redrawn).toBe(true);
});
