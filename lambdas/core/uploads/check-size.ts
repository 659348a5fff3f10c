import { MAX_FILE_BYTES } from '#contract/limits';
import { PublicError } from '../public-error';

export function fileTooLarge(): PublicError {
  const limit = `${MAX_FILE_BYTES} bytes (${MAX_FILE_BYTES / 2 ** 20} MB)`;
  return new PublicError('FILE_TOO_LARGE', `File is larger than ${limit}.`);
}

export function checkSize(size: number): void {
  if (size === 0) throw new PublicError('EMPTY_FILE', 'The file is empty: it has 0 bytes.');
  if (size > MAX_FILE_BYTES) throw fileTooLarge();
}
