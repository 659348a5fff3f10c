import { createZip } from '#contract/routes/jobs';
import { presentJob } from '#core/features/jobs/list-jobs';
import { startOnSelection } from '#core/features/jobs/start-job';
import { endpoint } from '../../http/endpoint';

export default endpoint(
  createZip,
  ['table'],
  async (ports, { caller, body: { selection, name, sidecars } }) =>
    presentJob(await startOnSelection(ports, caller, selection, { kind: 'zip', name, sidecars })),
);
