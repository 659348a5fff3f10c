import { listShares as route } from '#contract/routes/shares';
import { listShares } from '#core/shares/present-shares';
import { endpoint } from '../../http/endpoint';

export default endpoint(route, ['table'], (ports, { caller, query, origin }) =>
  listShares(ports, caller, query, origin),
);
