import { applySidecar } from '#contract/routes/uploads';
import { applyByName } from '#core/features/uploads/sidecars';
import { endpoint } from '../../http/endpoint';

export default endpoint(applySidecar, ['table', 'index'], async (ports, { caller, body }) => ({
  image_ids: await applyByName(ports, caller, body),
}));
