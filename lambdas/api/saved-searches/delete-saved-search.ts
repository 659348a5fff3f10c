import { deleteSavedSearch as route } from '#contract/routes/saved-searches';
import { deleteSearch } from '#core/features/saved-searches/change-searches';
import { endpoint } from '../../http/endpoint';

export default endpoint(route, ['table'], async (ports, { caller, params }) => {
  await deleteSearch(ports, caller, params.id);
  return { success: true as const, message: 'Saved search deleted' };
});
