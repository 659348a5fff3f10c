import { ModelRefusalError, ModelUnavailableError } from '../ports/models';

export interface Attempt {
  /** If this one fails too, the job becomes a dead letter. */
  last: boolean;
  waitedSeconds: number;
  fromBacklog?: boolean;
}

/** What the asset tells a person. The error itself goes to the log. */
export function explainFailure(error: unknown): string {
  if (error instanceof ModelRefusalError) return 'The model declined this image.';
  if (error instanceof ModelUnavailableError) return 'The model could not be reached.';
  return 'The model failed on this image, several times.';
}
