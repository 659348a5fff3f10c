import { reindexPage } from '#core/pipelines/rebuild/reindex-page';
import { queueWorker } from '../events/queue-worker';

export default queueWorker(['table', 'index', 'queues'], reindexPage);
