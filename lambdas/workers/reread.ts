import { rereadAsset } from '#core/pipelines/rebuild/reread-asset';
import { queueWorker } from '../events/queue-worker';

export default queueWorker(['table', 'images'], rereadAsset);
