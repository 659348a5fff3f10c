import { analyzeAsset } from '#core/analysis/analyze-asset';
import { queueWorker } from '../events/queue-worker';

export default queueWorker(['table', 'images', 'models'], analyzeAsset);
