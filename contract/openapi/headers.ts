const count = (description: string) => ({ description, schema: { type: 'integer', minimum: 0 } });

export const HEADERS = {
  'X-Request-Id': {
    description: "Finds the request in the server's log.",
    schema: { type: 'string' },
  },
  'X-RateLimit-Limit': count("The key's requests per clock hour; 2147483647 if it has no limit."),
  'X-RateLimit-Remaining': count('How many of them are left.'),
  'X-RateLimit-Reset': count('When the hour ends, in epoch seconds.'),
  'Retry-After': count('In seconds.'),
};

/** Sent to a caller that has a key. */
export const RATE_LIMIT_HEADERS = [
  'X-RateLimit-Limit',
  'X-RateLimit-Remaining',
  'X-RateLimit-Reset',
] as const;

export function headers(...names: (keyof typeof HEADERS)[]): Record<string, object> {
  return Object.fromEntries(names.map((name) => [name, { $ref: `#/components/headers/${name}` }]));
}
