import { createExport } from '#contract/routes/jobs';
import { presentJob } from '#core/features/jobs/list-jobs';
import { startOnSelection } from '#core/features/jobs/start-job';
import { endpoint } from '../../http/endpoint';

export default endpoint(
  createExport,
  ['table'],
  async (ports, { caller, body: { selection, name, format }, origin }) => {
    const terms = { kind: 'export' as const, name, format, origin };
    return presentJob(await startOnSelection(ports, caller, selection, terms));
  },
);
