const BYTE_UNITS = ['B', 'KB', 'MB', 'GB', 'TB'];

export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

/** "1 asset", "1,200 assets". */
export function countOf(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatBytes(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), BYTE_UNITS.length - 1);
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${BYTE_UNITS[power] ?? ''}`;
}

export function formatMegabytes(bytes: number): string {
  return `${(bytes / 1024 ** 2).toFixed(2)} MB`;
}

export function formatDate(value: string | null | undefined, timeStyle?: 'short'): string {
  if (!value) return 'N/A';
  const date = new Date(value);
  if (Number.isNaN(date.getTime())) return value;
  return date.toLocaleString(undefined, { dateStyle: 'long', timeStyle });
}

/** "close-up" becomes "Close-up", and "3d-render" "3D Render". */
export function formatLabel(value: string): string {
  return value
    .replace(/-(?!up$|shirt$)/g, ' ')
    .replace(/(^| )(3d|[a-z])/g, (start) => start.toUpperCase());
}
