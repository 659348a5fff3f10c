import { undoJob as route } from '#contract/routes/jobs';
import { undoJob } from '#core/jobs/control-job';
import { presentJob } from '#core/jobs/present-job';
import { endpoint } from '../../http/endpoint';

export default endpoint(route, ['table'], async (ports, { caller, params }) =>
  presentJob(await undoJob(ports, caller, params.id)),
);
