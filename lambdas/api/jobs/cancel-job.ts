import { cancelJob as route } from '#contract/routes/jobs';
import { cancelJob } from '#core/jobs/control-job';
import { presentJob } from '#core/jobs/present-job';
import { endpoint } from '../../http/endpoint';

export default endpoint(route, ['table'], async (ports, { caller, params }) =>
  presentJob(await cancelJob(ports, caller, params.id)),
);
