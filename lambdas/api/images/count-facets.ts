import { countFacets as route } from '#contract/routes/images';
import { countFacets } from '#core/features/search/count-facets';
import { endpoint } from '../../http/endpoint';

export default endpoint(route, ['table', 'index', 'models'], (ports, { caller, query }) =>
  countFacets(ports, caller, query),
);
