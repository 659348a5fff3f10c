import { listImages } from '#contract/routes/images';
import { listAssets } from '#core/assets/list-assets';
import { presentAsset } from '#core/assets/present-asset';
import { endpoint } from '../../http/endpoint';

export default endpoint(
  listImages,
  ['table', 'index'],
  async (ports, { caller, query, origin }) => {
    const { assets, total, nextCursor } = await listAssets(ports, caller, query);
    const images = assets.map((asset) => presentAsset(asset, origin));
    return { images, total, limit: query.limit, offset: query.offset, next_cursor: nextCursor };
  },
);
