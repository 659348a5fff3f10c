import { listSavedSearches as route } from '#contract/routes/saved-searches';
import { listSearches } from '#core/features/saved-searches/read-searches';
import { endpoint } from '../../http/endpoint';

export default endpoint(route, ['table'], async (ports, { caller }) => ({
  saved_searches: await listSearches(ports, caller),
}));
