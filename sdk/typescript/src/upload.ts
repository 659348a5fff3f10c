import type { UploadTicket } from '#contract/upload-form';
import { StillroomError } from './error';
import { type FileSource, openImage } from './file';
import { type RequestOptions, withRetries } from './retry';
import { sha256 } from './sha256';
import { sidecarToSend, type WithSidecar } from './sidecar';
import { sendToStorage, type StorageOptions } from './storage';
import type { Transport } from './transport';
import type { BodyOf, UploadFields } from './types';

export interface FileParams {
  file: FileSource;
  /** Needed unless `file` is a path, a File or a stream of a file. */
  filename?: string;
  /** Computed unless given. */
  sha256?: string;
}

export type UploadParams = UploadFields & FileParams & WithSidecar;

export interface Upload {
  id: string;
  /** Why the sidecar could not be read. The image was sent without it. */
  sidecar_error?: string;
}

export type UploadOptions = RequestOptions & StorageOptions;

const UPLOAD_WORDING: Partial<Record<StillroomError['code'], string>> = {
  CANCELLED: 'Upload cancelled',
  NETWORK_ERROR: 'Network error during upload',
  NO_TOKEN: 'No authentication token',
};

/** @internal */
export function sendForm(
  transport: Transport,
  form: UploadTicket['upload'],
  file: Blob,
  options: UploadOptions = {},
): Promise<void> {
  const send = (signal: AbortSignal) =>
    sendToStorage(transport.resolve(form.url), form.fields, file, { ...options, signal });
  return withRetries(send, { ...transport.withDefaults(options), repeatable: true });
}

/** @internal Announces a file by the given call, then sends its bytes straight to storage. */
export async function upload(
  transport: Transport,
  { file, ...params }: FileParams & WithSidecar,
  announce: (file: BodyOf<'createVersion'> & { sidecar?: string }) => Promise<UploadTicket>,
  options: UploadOptions = {},
): Promise<Upload> {
  try {
    const blob = await openImage(file, params.filename, options.signal);
    const filename = params.filename ?? (blob instanceof File ? blob.name : undefined);
    if (filename === undefined) throw new TypeError('Give a filename, or pass a File');
    const facts = { filename, size: blob.size, sha256: params.sha256 ?? (await sha256(blob)) };
    const { sidecar, unsent } = await sidecarToSend(params.sidecar, options.signal);
    const { upload: form, ...outcome } = await announce({ ...facts, sidecar });
    await sendForm(transport, form, blob, options);
    return { ...outcome, ...unsent };
  } catch (error) {
    if (error instanceof StillroomError)
      error.message = UPLOAD_WORDING[error.code] ?? error.message;
    throw error;
  }
}
