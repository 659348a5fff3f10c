import { getCollection } from '#contract/routes/collections';
import { getCollectionRow } from '#core/collections/collection-store';
import { presentCollection } from '#core/collections/present-collections';
import { endpoint } from '../../http/endpoint';

export default endpoint(getCollection, ['table'], async (ports, { caller, params, origin }) => {
  const { data } = await getCollectionRow(ports.table, caller.workspace, params.id);
  return presentCollection(ports, caller, data, origin);
});
