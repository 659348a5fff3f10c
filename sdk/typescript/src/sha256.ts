import { MAX_FILE_BYTES } from '#contract/limits';
import { startSha256 } from '#sdk/platform';

interface WithWebCrypto {
  crypto?: Partial<Pick<typeof crypto, 'subtle'>>;
}

const SLICE_BYTES = 2 * 1024 * 1024;

async function digest(file: Blob): Promise<Uint8Array> {
  // Browsers withhold `subtle` from plain-http origins, such as a host on a LAN. It takes only a whole file.
  const subtle = (globalThis as WithWebCrypto).crypto?.subtle;
  if (subtle && file.size <= MAX_FILE_BYTES) {
    return new Uint8Array(await subtle.digest('SHA-256', await file.arrayBuffer()));
  }
  const hash = await startSha256();
  for (let at = 0; at < file.size; at += SLICE_BYTES) {
    hash.update(new Uint8Array(await file.slice(at, at + SLICE_BYTES).arrayBuffer()));
  }
  return hash.digest();
}

/** As 64 hex digits. */
export async function sha256(file: Blob): Promise<string> {
  const hash = await digest(file);
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
