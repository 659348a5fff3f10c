/** On AWS: the environment variables that the stack sets for each port that a function needs. */
export const PORT_ENVIRONMENT = {
  table: ['TABLE_NAME'],
  staging: ['STAGING_BUCKET'],
  images: ['IMAGES_BUCKET'],
  downloads: ['DOWNLOADS_BUCKET'],
  logs: ['LOGS_BUCKET'],
  index: ['SEARCH_ENDPOINT', 'EMBEDDING_MODEL'],
  models: ['BEDROCK_REGION', 'EMBEDDING_MODEL', 'VISION_MODEL'],
  /** A queue's URL is the prefix followed by its name. */
  queues: ['QUEUE_URL_PREFIX'],
  identity: ['CLERK_ISSUER'],
  /** The JSON of contract/tariff.ts. */
  settings: ['TARIFF'],
  usage: [],
  outbound: [],
  fetcher: [],
} as const;

export type PortName = keyof typeof PORT_ENVIRONMENT;

export type EnvironmentOf<Port extends PortName> = Record<
  (typeof PORT_ENVIRONMENT)[Port][number],
  string
>;
