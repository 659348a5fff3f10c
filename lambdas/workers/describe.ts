import { describeAsset } from '#core/analysis/describe-asset';
import { queueWorker } from '../events/queue-worker';

export default queueWorker(['table', 'images', 'models'], describeAsset);
