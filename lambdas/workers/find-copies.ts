import { findCopies } from '#core/duplicates/find-copies';
import { queueWorker } from '../events/queue-worker';

export default queueWorker(['table', 'images'], findCopies);
