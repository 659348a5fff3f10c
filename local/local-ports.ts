import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { MAX_LARGE_FILE_BYTES } from '#contract/limits';
import { QUEUE_NAMES } from '#contract/queues';
import { parseTariff, type Tariff } from '#contract/tariff';
import { log } from '#core/base/log';
import type { Ports, Using } from '#core/base/ports';
import type { Blobs, Content } from '#core/base/ports/blobs';
import type { Models } from '#core/base/ports/models';
import type { Queues } from '#core/base/ports/queues';
import { StorageFullError } from '#core/base/ports/storage-full';
import type { UsageBatch, UsageEvent } from '#core/base/ports/usage';

import { batcher } from './batcher';
import { FileBlobs } from './blobs/file-blobs';
import { Grants } from './blobs/grants';
import type { DataFolder } from './data-folder';
import { whenThereIsRoom } from './full-disk';
import type { Storage } from './http/storage';
import { objectCreatedEvent } from './lambda/s3-event';

import { modelStateFor } from './queues/schedule';
import { openMendingIndex } from './search/mending-index';

const USAGE_BATCH_MS = 500;

export interface LocalPorts {
  ports: Ports & { images: FileBlobs; logs: FileBlobs };
  storage: Storage;
  /** For the workers: as on AWS, ingest hears of a file that one of them stages. */
  announcedStaging: Blobs;
  close(): Promise<void>;
}

/** Counts unread changes as work, and leaves out the jobs of a model that is not on its way. */
function queuesOf({ queues, table }: DataFolder, models: Models): Queues {
  return {
    send: (...message) => queues.send(...message),
    async unfinished() {
      const moving = QUEUE_NAMES.filter(
        (name) => modelStateFor(name, models.status()) !== 'unavailable',
      );
      return table.changes.unread() + (await queues.unfinished(moving));
    },
  };
}

/** The file is stored, so a notice that finds the disk full waits, at worst for the next start. */
async function notify(send: () => Promise<void>, signal: AbortSignal): Promise<void> {
  try {
    await send();
  } catch (error) {
    if (!(error instanceof StorageFullError)) throw error;
    whenThereIsRoom(send, signal).catch((cause: unknown) =>
      log.error('A stored file could not be queued', { error: cause }),
    );
  }
}

class AnnouncedBlobs extends FileBlobs {
  constructor(
    bucket: string,
    folders: FileBlobs['folders'],
    private readonly storage: Storage,
  ) {
    super(bucket, folders, storage.grants);
  }

  override async write(key: string, content: Content): Promise<void> {
    await super.write(key, content);
    await this.storage.onCreated(this.bucket, key, (await this.sizeOf(key)) ?? 0);
  }
}

/** The ports on one machine, with whatever the last run left half done put right. */
export async function openLocalPorts(
  folder: DataFolder,
  {
    models,
    identity,
    outbound,
    fetcher,
    tariff = parseTariff('{}'),
    strangersCanSignUp = false,
  }: Using<'models' | 'identity' | 'outbound' | 'fetcher'> & {
    tariff?: Tariff;
    strangersCanSignUp?: boolean;
  },
): Promise<LocalPorts> {
  const folders = { parent: folder.path, scratch: join(folder.path, 'scratch') };
  await rm(folders.scratch, { recursive: true, force: true });
  const grants = new Grants(folder.secret);
  const staging = new FileBlobs('staging', folders, grants);
  const images = new FileBlobs('images', folders, grants);
  const downloads = new FileBlobs('downloads', folders, grants);
  const logs = new FileBlobs('logs', folders, grants);
  const closing = new AbortController();
  const storage: Storage = {
    grants,
    buckets: [staging, images, downloads],
    onCreated(bucket, key, size) {
      const queue = bucket === logs.bucket ? 'logs' : 'ingest';
      const notice = objectCreatedEvent(bucket, key, size);
      return notify(() => folder.queues.send(queue, [notice]), closing.signal);
    },
  };
  // A crash can fall between storing a file and announcing it. A second notice does no harm.
  for (const watched of [staging, logs]) {
    for (const { key, size } of await watched.list())
      await storage.onCreated(watched.bucket, key, size);
  }

  const queues = queuesOf(folder, models);
  const index = await openMendingIndex(folder, models.embeddingModel);
  const events = batcher<UsageEvent>(USAGE_BATCH_MS, (batch) =>
    queues.send('usage', [{ id: randomUUID(), events: batch } satisfies UsageBatch]),
  );
  const usage = { record: (event: UsageEvent) => events.add(event) };
  // No original passes through memory: the CDN streams each from its file.
  const settings = {
    ...tariff,
    strangersCanSignUp,
    maxMultipartBytes: MAX_LARGE_FILE_BYTES,
    maxInlineBytes: 0,
    membersSeeInvitations: true,
    cdnFollowsRedirects: true as const,
  };
  return {
    ports: {
      table: folder.table,
      staging,
      images,
      downloads,
      logs,
      index,
      models,
      queues,
      identity,
      usage,
      outbound,
      fetcher,
      settings,
    },
    storage,
    announcedStaging: new AnnouncedBlobs(staging.bucket, folders, storage),
    async close() {
      closing.abort();
      await events.close();
      await index.close();
    },
  };
}
