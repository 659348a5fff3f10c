import { dismissNearDuplicate } from '#contract/routes/duplicates';
import { dismissPair } from '#core/duplicates/dismiss-pair';
import { endpoint } from '../../http/endpoint';

export default endpoint(dismissNearDuplicate, ['table'], async (ports, { caller, params }) => {
  await dismissPair(ports, caller, params.id);
  return { success: true as const, message: 'Pair dismissed' };
});
