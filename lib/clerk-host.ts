/** A publishable key is its Frontend API's host and a `$`, in base64. Anything else gives ''. */
export function clerkHost(publishableKey: string): string {
  const [, encoded = ''] = /^pk_(?:test|live)_([\w+/=-]+)$/.exec(publishableKey) ?? [];
  const decoded = Buffer.from(encoded, 'base64').toString();
  return /^([a-z0-9-]+(?:\.[a-z0-9-]+)+)\$$/.exec(decoded)?.[1] ?? '';
}
