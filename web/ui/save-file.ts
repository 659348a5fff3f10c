/** The browser reads the blob after the click returns, and does not say when it has finished. */
const KEEP_BLOB_MS = 60_000;

export function saveFile(name: string, contents: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_BLOB_MS);
}
