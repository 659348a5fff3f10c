import { mkdirSync, readdirSync, utimesSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { publishFolder } from '#local/models/publish-folder';
import { scratchFolder } from './scratch-folder';

test('one of two builders wins, and neither fails', async () => {
  const parent = scratchFolder();
  const build = (name: string) =>
    publishFolder(join(parent, 'graph'), (draft) => writeFile(join(draft, name), ''));
  await Promise.all([build('first'), build('second')]);
  expect(readdirSync(parent)).toEqual(['graph']);
  expect(readdirSync(join(parent, 'graph'))).toHaveLength(1);
});

test('a failed build leaves nothing, not even the draft of a long-dead one', async () => {
  const parent = scratchFolder();
  mkdirSync(join(parent, '.draft-old'));
  utimesSync(join(parent, '.draft-old'), 0, 0);
  const building = publishFolder(join(parent, 'graph'), () => Promise.reject(new Error('full')));
  await expect(building).rejects.toThrow('full');
  expect(readdirSync(parent)).toEqual([]);
});
