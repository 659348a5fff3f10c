import { queueWorker } from '../events/queue-worker';

export default queueWorker(['table', 'images'], () => Promise.resolve());
