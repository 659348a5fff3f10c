import type { UploadItem } from './upload-item';

/** Commonest first. Each duplicate names a different asset, but the reason is one. */
export function countReasons(skipped: UploadItem[]): [reason: string, count: number][] {
  const counts = new Map<string, number>();
  for (const { error = '', id } of skipped) {
    const reason = id ? error.replace(` (ID: ${id})`, '') : error;
    counts.set(reason, (counts.get(reason) ?? 0) + 1);
  }
  return [...counts].sort(([, a], [, b]) => b - a);
}

export function listSkipped(skipped: UploadItem[]): string {
  return skipped.map(({ path, file, error = '' }) => `${path ?? file.name}\t${error}\n`).join('');
}
