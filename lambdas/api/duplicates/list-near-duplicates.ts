import { listNearDuplicates } from '#contract/routes/duplicates';
import { presentAsset } from '#core/assets/present-asset';
import { listPairs } from '#core/duplicates/list-pairs';
import { endpoint } from '../../http/endpoint';

export default endpoint(listNearDuplicates, ['table'], async (ports, { caller, query, origin }) => {
  const { pairs, total, nextCursor } = await listPairs(ports, caller, query);
  return {
    pairs: pairs.map(({ id, better, other }) => ({
      id,
      better: presentAsset(better, origin),
      other: presentAsset(other, origin),
    })),
    total,
    next_cursor: nextCursor,
  };
});
