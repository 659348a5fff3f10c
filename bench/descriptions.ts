import { basename, dirname } from 'node:path';
import kept from './description-verdicts.json' with { type: 'json' };
import { inSet } from './rig/data-sets';
import { report } from './rig/report';
import { withServer } from './rig/server';

/** Model-labelled, by image and text: `true`, `false: why` or `invented: why`. */
const VERDICTS: Record<string, Record<string, string>> = kept;
const FILES = Object.keys(VERDICTS);

function describeAll(): Promise<(string | null)[]> {
  return withServer('local', async (server) => {
    const ids = await server.upload(FILES.map((file) => inSet(dirname(file), basename(file))));
    await server.settle();
    const assets = await Promise.all(ids.map((id) => server.client.images.get(id)));
    return assets.map(({ description }) => description);
  });
}

/** Whether descriptions are true. Another processor may word some otherwise, and those are listed. */
export async function descriptions(): Promise<void> {
  const texts = await describeAll();
  const verdicts = FILES.map((file, at) => {
    const text = texts[at];
    if (!text) return 'none';
    const verdict = VERDICTS[file]?.[text];
    if (!verdict) console.log(`  No verdict yet: ${file}: ${JSON.stringify(text)}`);
    return verdict?.split(':')[0] ?? 'unjudged';
  });
  const count = (...kinds: string[]): number =>
    verdicts.filter((verdict) => kinds.includes(verdict)).length;

  const of = `Of ${FILES.length}`;
  report(`${of}, with a false statement`, count('false', 'invented'), 'images', { atMost: 5 });
  report(`${of}, with an invented name`, count('invented'), 'images', { atMost: 0 });
  report(`${of}, with no verdict yet`, count('unjudged'), 'images', { atMost: 0 });
  report(`${of}, with no description`, count('none'), 'images');
}
