import { countUsage } from '#core/usage/count-usage';
import { queueWorker } from '../events/queue-worker';

export default queueWorker(['table'], countUsage);
