import { analyzeImage } from '#contract/routes/images';
import { requestAnalysis } from '#core/analysis/request-analysis';
import { presentAsset } from '#core/assets/present-asset';
import { endpoint } from '../../http/endpoint';

export default endpoint(analyzeImage, ['table'], async (ports, { caller, params, origin }) =>
  presentAsset(await requestAnalysis(ports, caller, params.id), origin),
);
