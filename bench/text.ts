import { basename } from 'node:path';
import type { Asset } from '#contract/asset';
import { fullSize, labelled, pathsOf } from './rig/data-sets';
import { percentTrue, report } from './rig/report';
import { withServer } from './rig/server';
import { UNCLEAR, WORD_IN } from './text-labels';

const WORDS = new Map(Object.values(WORD_IN).flatMap((group) => Object.entries(group)));

function assetsByName(paths: string[]): Promise<Map<string, Asset>> {
  return withServer('off', async (server) => {
    const ids = await server.upload(paths);
    await server.settle();
    const assets = await Promise.all(ids.map((id) => server.client.images.get(id)));
    return new Map(assets.map((asset, at) => [basename(paths[at] ?? ''), asset]));
  });
}

/** Which images go to the reader, and what it makes of them. */
export async function text(): Promise<void> {
  const assets = await assetsByName([
    ...pathsOf(labelled('content-types', 'label')),
    ...fullSize(),
    ...pathsOf(labelled('clothing', 'label')).filter((path) => WORDS.has(basename(path))),
    ...pathsOf(labelled('catalogue', 'category')).filter((_, at) => at % 6 === 0),
  ]);

  for (const [group, wordIn] of Object.entries(WORD_IN)) {
    const cases = Object.entries(wordIn).map(([name, word]) => ({ ...assets.get(name), word }));
    const read = cases.map(({ text_status }) => text_status === 'done');
    const found = cases.map(({ image_text, word }) => !!image_text?.toLowerCase().includes(word));
    report(`${group}, ${cases.length}: read`, percentTrue(read), '%');
    report(`${group}, ${cases.length}: the word found`, percentTrue(found), '%');
  }

  const others = [...assets].flatMap(([name, asset]) =>
    WORDS.has(name) || UNCLEAR.test(name) ? [] : [asset],
  );
  const skipped = others.map(({ text_status }) => text_status === null);
  const misread = others.map(({ image_text }) => image_text !== null);
  report(`Without text, ${others.length}: skipped`, percentTrue(skipped), '%');
  report(`Without text, ${others.length}: given some`, percentTrue(misread), '%');
}
