import { restoreVersion as route } from '#contract/routes/versions';
import { presentAsset } from '#core/assets/present-asset';
import { restoreVersion } from '#core/versions/restore-version';
import { endpoint } from '../../http/endpoint';

export default endpoint(route, ['table'], async (ports, { caller, params, origin }) =>
  presentAsset(await restoreVersion(ports, caller, params), origin),
);
