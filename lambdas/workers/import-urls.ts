import { importUrls } from '#core/pipelines/url-import/import-urls';
import { queueWorker } from '../events/queue-worker';

export default queueWorker(
  ['table', 'staging', 'downloads', 'queues', 'fetcher', 'settings'],
  importUrls,
);
