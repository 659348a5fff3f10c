import type { Asset } from '#contract/asset';
import { rightCategories } from './category-labels';
import { captioned, fullSize, labelled, pathsOf } from './rig/data-sets';
import { percentTrue, report } from './rig/report';
import { withServer } from './rig/server';

function assetsFor(paths: string[]): Promise<Map<string, Asset>> {
  return withServer('off', async (server) => {
    const ids = await server.upload(paths);
    await server.settle();
    const byPath = new Map<string, Asset>();
    for await (const asset of server.client.images.listAll()) {
      byPath.set(paths[ids.indexOf(asset.id)] ?? '', asset);
    }
    return byPath;
  });
}

/** A field left empty counts as wrong. */
export async function fields(): Promise<void> {
  const products = [...labelled('catalogue', 'category'), ...labelled('clothing', 'label')];
  const photos = [...pathsOf(products), ...pathsOf(captioned()), ...fullSize()];
  const others = labelled('content-types', 'label');
  const assets = await assetsFor([...photos, ...pathsOf(others)]);
  const typeOf = (path: string): unknown => assets.get(path)?.content_type;

  const garments = products.flatMap(({ path, label }) => {
    const found = assets.get(path)?.product_category;
    return rightCategories(label)?.some((category) => category === found) ?? [];
  });
  const asPhoto = photos.map((path) => typeOf(path) === 'photo');
  const asLabelled = others.map(
    ({ path, label }) => typeOf(path) === label.replace('render3d', '3d-render'),
  );

  report(`Category of ${garments.length} garments`, percentTrue(garments), '%', { atLeast: 85 });
  report(`Content type of ${photos.length} photos`, percentTrue(asPhoto), '%', { atLeast: 98 });
  report(`Content type of ${others.length} other images`, percentTrue(asLabelled), '%', {
    atLeast: 90,
  });
}
