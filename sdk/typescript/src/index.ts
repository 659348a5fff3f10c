// The package's entry. The web app imports the modules themselves, so that it loads only its own.
export {
  AuthenticationError,
  type ClientErrorCode,
  ConflictError,
  DuplicateImageError,
  InvalidFileError,
  InvalidRequestError,
  LinkEndedError,
  NetworkError,
  NotFoundError,
  PermissionDeniedError,
  RateLimitError,
  ServerError,
  StaleEditError,
  StillroomError,
  StorageError,
  WaitTimeoutError,
} from './error';
export type { FileSource } from './file';
export type { IdempotentOptions } from './idempotency';
export { imageUrl } from './image-url';
export type { RequestOptions, Retry } from './retry';
export { Stillroom } from './stillroom';
export type { ClientOptions } from './transport';
export type * from './types';
export type { FileParams, Upload, UploadOptions, UploadParams } from './upload';
export { verifyWebhook, type WebhookHeaders, WebhookVerificationError } from './verify-webhook';
export type { WaitOptions } from './wait';
