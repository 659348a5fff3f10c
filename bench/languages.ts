import pLimit from 'p-limit';
import { captioned, pathsOf, translatedCaptions } from './rig/data-sets';
import { percentTrue, report } from './rig/report';
import { withServer } from './rig/server';

const TARGETS = { en: 93, fr: 86, de: 82, cs: 68, zh: 38 };

export async function languages(): Promise<void> {
  const paths = pathsOf(captioned());
  await withServer('off', async (server) => {
    const ids = await server.upload(paths);
    await server.settle();
    for (const [language, atLeast] of Object.entries(TARGETS)) {
      const found = await pLimit(1).map(translatedCaptions(language), async ({ path, label }) => {
        const { results } = await server.client.images.search({ q: label, top_k: 5 });
        return results.some(({ id }) => id === ids[paths.indexOf(path)]);
      });
      report(`Recall at 5 of ${found.length} captions, ${language}`, percentTrue(found), '%', {
        atLeast,
      });
    }
  });
}
