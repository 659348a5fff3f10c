const MAX_LENGTH = 40;

/** A slug appears in API keys, so it keeps to letters, digits and hyphens. */
export function slugFor(name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join('-').slice(0, MAX_LENGTH).replace(/-$/, '') ?? 'team';
}

export function withRandomSuffix(slug: string): string {
  return `${slug}-${Math.random().toString(36).slice(2, 8)}`;
}
