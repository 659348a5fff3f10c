import { getImage } from '#contract/routes/images';
import { getAsset } from '#core/assets/get-asset';
import { presentAsset } from '#core/assets/present-asset';
import { endpoint } from '../../http/endpoint';

export default endpoint(getImage, ['table'], async (ports, { caller, params, origin }) =>
  presentAsset(await getAsset(ports, caller, params.id), origin),
);
