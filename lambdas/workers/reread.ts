import type { AssetRef } from '#core/base/storage/row-keys';
import { rereadAsset } from '#core/pipelines/rebuild/reread-asset';
import { queueWorker } from '../events/queue-worker';

export default queueWorker(['table', 'images'], (ports, ref: AssetRef, attempt) =>
  rereadAsset(ports, ref, attempt.number),
);
