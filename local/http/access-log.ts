import { randomUUID } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { CDN_PATHS, type AccessLogLine } from '#contract/cdn';
import { batcher } from '../batcher';
import type { FileBlobs } from '../blobs/file-blobs';
import type { Storage } from './storage';

const DELIVERY_MS = 1000;

/** Delivers the CDN's access log as CloudFront does: in files of JSON lines, to a bucket. */
export function keepAccessLog(app: FastifyInstance, logs: FileBlobs, storage: Storage): void {
  const lines = batcher<AccessLogLine>(DELIVERY_MS, async (batch) => {
    const key = `${randomUUID()}.jsonl`;
    const file = Buffer.from(batch.map((line) => JSON.stringify(line)).join('\n'));
    await logs.write(key, file);
    await storage.onCreated(logs.bucket, key, file.length);
  });

  app.addHook('onResponse', ({ method, url }, reply, done) => {
    if (Object.values(CDN_PATHS).some((prefix) => url.startsWith(prefix))) {
      lines.add({
        date: new Date().toISOString().slice(0, 10),
        'cs-uri-stem': url.split('?', 1).join(),
        'sc-status': String(reply.statusCode),
        'sc-bytes': method === 'HEAD' ? '0' : String(reply.getHeader('content-length') ?? 0),
      });
    }
    done();
  });
  app.addHook('onClose', () => lines.close());
}
