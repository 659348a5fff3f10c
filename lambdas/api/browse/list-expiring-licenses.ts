import { listExpiringLicenses } from '#contract/routes/browse';
import { presentAsset } from '#core/assets/present-asset';
import { expiringLicenses } from '#core/browsing/expiring-licenses';
import { endpoint } from '../../http/endpoint';

export default endpoint(
  listExpiringLicenses,
  ['table'],
  async (ports, { caller, query, origin }) => {
    const { assets, ...counts } = await expiringLicenses(ports, caller, query.days);
    return { ...counts, images: assets.map((asset) => presentAsset(asset, origin)) };
  },
);
