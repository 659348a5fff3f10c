import type { QueueName } from '#contract/queues';
import type { QueueWorker } from '../events/queue-worker';
import analyze from './analyze';
import cleanUp from './clean-up';
import countAccessLog from './count-access-log';
import describe from './describe';
import ingest from './ingest';
import syncIndex from './sync-index';

export const queueWorkers: Record<QueueName, QueueWorker> = {
  ingest,
  analysis: analyze,
  backlog: analyze,
  description: describe,
  index: syncIndex,
  cleanup: cleanUp,
  logs: countAccessLog,
};
