import { syncIndex } from '#core/search/sync-index';
import { queueWorker } from '../events/queue-worker';

export default queueWorker(['table', 'index'], syncIndex);
