import { MAX_SIDECAR_BYTES } from '#contract/limits';
import { SIDECAR_TOO_LARGE, sidecarText } from '#contract/sidecars';
import { InvalidFileError } from './error';
import { openFile, type FileSource } from './file';

export interface WithSidecar {
  /** An XMP sidecar: as a file, or as its text. */
  sidecar?: FileSource;
}

/** @internal */
export async function readSidecar(source: FileSource, signal?: AbortSignal): Promise<string> {
  const isText = typeof source === 'string' && /^\s*(<|$)/.test(source);
  const file = await openFile(isText ? new Blob([source]) : source, MAX_SIDECAR_BYTES, signal);
  return sidecarText(new Uint8Array(await file.arrayBuffer()));
}

/** @internal One that is too large is left behind, so that its image still goes. */
export async function sidecarToSend(
  source: FileSource | undefined,
  signal?: AbortSignal,
): Promise<{ sidecar?: string; unsent?: { sidecar_error: string } }> {
  try {
    return { sidecar: source === undefined ? undefined : await readSidecar(source, signal) };
  } catch (error) {
    if (!(error instanceof InvalidFileError)) throw error;
    return { unsent: { sidecar_error: SIDECAR_TOO_LARGE } };
  }
}
