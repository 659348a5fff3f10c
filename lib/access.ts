import { QUEUE_NAMES, type QueueName } from '#contract/queues';
import type { FunctionName } from './artifacts';

/** A transaction is checked as the writes that it holds. */
export const TABLE_ACTIONS = {
  get: 'dynamodb:GetItem',
  getMany: 'dynamodb:BatchGetItem',
  query: 'dynamodb:Query',
  put: 'dynamodb:PutItem',
  add: 'dynamodb:UpdateItem',
  delete: 'dynamodb:DeleteItem',
} as const;

/** Without `list`, S3 answers 403 for a key that is not there. */
export const BUCKET_ACTIONS = {
  get: 's3:GetObject',
  list: 's3:ListBucket',
  put: 's3:PutObject',
  delete: 's3:DeleteObject',
} as const;

export const INDEX_PERMISSIONS = {
  read: ['aoss:ReadDocument'],
  write: ['aoss:WriteDocument', 'aoss:DescribeIndex'],
  create: ['aoss:CreateIndex', 'aoss:DescribeIndex'],
} as const;

export type BucketVerb = keyof typeof BUCKET_ACTIONS;
export type IndexVerb = keyof typeof INDEX_PERMISSIONS;

export interface Access {
  table?: (keyof typeof TABLE_ACTIONS)[];
  staging?: BucketVerb[];
  images?: BucketVerb[];
  logs?: BucketVerb[];
  index?: IndexVerb;
  model?: 'embeddingModel' | 'visionModel';
  sendTo?: readonly QueueName[];
  measure?: readonly QueueName[];
}

const READ = ['get', 'list'] satisfies BucketVerb[];
/** An asset's transaction also keeps its listing rows and counters. */
const CHANGE = ['get', 'put', 'add', 'delete'] satisfies Access['table'];

/**
 * All that each function may do. An endpoint that is not public needs `add`, which counts a key's
 * request. The tests compare this table, both ways, with the calls that the handlers make.
 */
export const ACCESS: Record<FunctionName, Access> = {
  analyzeImage: { table: ['get', 'put', 'add'] },
  createUpload: { table: ['get', 'put', 'add'], staging: [...READ, 'put'] },
  deleteImage: { table: ['get', 'add', 'delete'] },
  findSimilarImages: { table: ['get', 'getMany', 'add'], index: 'read', model: 'embeddingModel' },
  getHealth: { measure: QUEUE_NAMES },
  getImage: { table: ['get', 'add'] },
  listDomains: { table: ['query', 'add'] },
  listImages: { table: ['getMany', 'query', 'add'], index: 'read' },
  searchImages: { table: ['getMany', 'add'], index: 'read', model: 'embeddingModel' },
  uploadImage: { table: CHANGE, staging: READ, images: ['put', 'list', 'delete'] },

  ingest: { table: CHANGE, staging: [...READ, 'delete'], images: ['put', 'list', 'delete'] },
  analysis: { table: ['get', 'put'], images: READ, model: 'embeddingModel' },
  backlog: { table: ['get', 'put'], images: READ, model: 'embeddingModel' },
  description: { table: ['get', 'put'], images: READ, model: 'visionModel' },
  index: { table: ['get'], index: 'write' },
  cleanup: {
    table: ['get', 'query', 'put', 'delete'],
    staging: [...READ, 'delete'],
    images: ['list', 'delete'],
  },
  logs: { table: ['getMany', 'put', 'add'], logs: [...READ, 'delete'] },

  authorizer: { table: ['get'] },
  deliver: { table: ['get'], images: READ },
  changeFeed: { sendTo: ['analysis', 'backlog', 'description', 'index', 'cleanup'] },
  setUp: { table: ['get', 'put'], index: 'create' },
};
