import { cleanUp } from '#core/assets/clean-up';
import { queueWorker } from '../events/queue-worker';

export default queueWorker(['table', 'staging', 'images'], cleanUp);
