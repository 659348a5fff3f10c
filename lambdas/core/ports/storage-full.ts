/** Any store on one machine may throw it. Nothing was written, and the same call works once there is room. */
export class StorageFullError extends Error {
  override name = 'StorageFullError';

  constructor(options?: ErrorOptions) {
    super(STORAGE_FULL, options);
  }
}

export const STORAGE_FULL =
  "The server's disk is full, or takes no more writes. Try again once room has been made.";
