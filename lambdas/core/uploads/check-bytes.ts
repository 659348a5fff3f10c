import type { FileFacts } from '../assets/asset-record';
import { PublicError } from '../public-error';
import { sha256 } from '../sha256';

/** The error for bytes that are not the file that was announced, if they are not. */
export function mismatchOf(bytes: Uint8Array, announced: FileFacts): PublicError | undefined {
  if (bytes.length === announced.size && sha256(bytes) === announced.sha256) return undefined;
  const message = 'The bytes that arrived are not the file that was announced. Upload it again.';
  return new PublicError('CHECKSUM_MISMATCH', message);
}
