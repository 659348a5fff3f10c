import type { UploadTicket } from '#contract/upload-form';
import { StillroomError } from './error';
import { type RequestOptions, withRetries } from './retry';
import { sha256 } from './sha256';
import { sendToStorage, type StorageOptions } from './storage';
import type { Transport } from './transport';
import type { BodyOf } from './types';

export interface FileParams {
  file: Blob | Uint8Array;
  /** Needed unless `file` is a File. */
  filename?: string;
  /** Computed unless given. */
  sha256?: string;
}

export type UploadParams = Omit<BodyOf<'createUpload'>, 'filename' | 'size' | 'sha256'> &
  FileParams;

export type UploadOptions = RequestOptions & StorageOptions;

const UPLOAD_WORDING: Partial<Record<StillroomError['code'], string>> = {
  CANCELLED: 'Upload cancelled',
  NETWORK_ERROR: 'Network error during upload',
  NO_TOKEN: 'No authentication token',
};

export function blobOf(file: Blob | Uint8Array): Blob {
  return file instanceof Blob ? file : new Blob([new Uint8Array(file)]);
}

/** Announces a file by the given call, then sends its bytes straight to storage. */
export async function upload(
  transport: Transport,
  { file, ...params }: FileParams,
  announce: (file: BodyOf<'createVersion'>) => Promise<UploadTicket>,
  options: UploadOptions = {},
): Promise<{ id: string }> {
  const filename = params.filename ?? (file instanceof File ? file.name : undefined);
  if (filename === undefined) throw new TypeError('Give a filename, or pass a File');
  const blob = blobOf(file);
  const facts = { filename, size: blob.size, sha256: params.sha256 ?? (await sha256(blob)) };
  try {
    const { id, upload: form } = await announce(facts);
    const send = () => sendToStorage(transport.resolve(form.url), form.fields, blob, options);
    await withRetries(send, { ...transport.withDefaults(options), repeatable: true });
    return { id };
  } catch (error) {
    if (error instanceof StillroomError)
      error.message = UPLOAD_WORDING[error.code] ?? error.message;
    throw error;
  }
}
