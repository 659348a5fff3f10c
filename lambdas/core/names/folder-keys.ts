/** Deeper folders are shown as part of the one at this depth. */
const DEEPEST = 32;

/** With the depth in front, the folders directly inside another share a prefix. */
export function folderKey(folders: string[]): string {
  return `${folders.length}/${folders.join('/')}`;
}

export function subfolderPrefix(folders: string[]): string {
  return folderKey([...folders, '']);
}

export function directlyInKey(folders: string[]): string {
  return `in/${folders.join('/')}`;
}

/** What the index holds for a file in these folders. */
export function folderKeys(folders: string[]): string[] {
  const kept = folders.slice(0, DEEPEST);
  return [directlyInKey(kept), ...kept.map((_, at) => folderKey(kept.slice(0, at + 1)))];
}
