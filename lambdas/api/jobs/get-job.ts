import { getJob } from '#contract/routes/jobs';
import { getJobRow } from '#core/jobs/job-store';
import { presentWithFiles } from '#core/jobs/present-job';
import { endpoint } from '../../http/endpoint';

export default endpoint(
  getJob,
  ['table', 'downloads'],
  async (ports, { caller, params, origin }) => {
    const { data } = await getJobRow(ports.table, caller, params.id);
    return presentWithFiles(ports, data, origin);
  },
);
