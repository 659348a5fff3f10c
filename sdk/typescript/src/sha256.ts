interface WithWebCrypto {
  crypto?: Partial<Pick<typeof crypto, 'subtle'>>;
}

async function digest(bytes: ArrayBuffer): Promise<Uint8Array> {
  // Browsers withhold `subtle` from plain-http origins, such as a host on a LAN.
  const subtle = (globalThis as WithWebCrypto).crypto?.subtle;
  if (subtle) return new Uint8Array(await subtle.digest('SHA-256', bytes));
  const portable = await import('@noble/hashes/sha2.js');
  return portable.sha256(new Uint8Array(bytes));
}

/** As 64 hex digits. */
export async function sha256(file: Blob): Promise<string> {
  const hash = await digest(await file.arrayBuffer());
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
