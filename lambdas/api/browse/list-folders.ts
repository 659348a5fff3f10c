import { listFolders as route } from '#contract/routes/browse';
import { listFolders } from '#core/features/browsing/count-values';
import { endpoint } from '../../http/endpoint';

export default endpoint(route, ['index'], (ports, { caller, query }) =>
  listFolders(ports, caller, query),
);
