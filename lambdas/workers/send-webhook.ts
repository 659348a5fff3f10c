import { attemptDelivery } from '#core/webhooks/attempt-delivery';
import { queueWorker } from '../events/queue-worker';

export default queueWorker(['table', 'queues', 'outbound'], attemptDelivery);
