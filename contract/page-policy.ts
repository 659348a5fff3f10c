const DIRECTIVES = {
  'default-src': ["'self'"],
  'script-src': ["'self'"],
  'style-src': ["'self'", "'unsafe-inline'"],
  'img-src': ["'self'", 'blob:', 'data:'],
  'font-src': ["'self'", 'data:'],
  'connect-src': ["'self'"],
  'worker-src': ["'self'", 'blob:'],
  'frame-src': ["'self'"],
  'object-src': ["'none'"],
  'base-uri': ["'none'"],
  'form-action': ["'self'"],
  'frame-ancestors': ["'none'"],
};

/** The web app's Content-Security-Policy, with the hosts that a back end needs besides its own. */
export function pagePolicy(more: Partial<Record<keyof typeof DIRECTIVES, string[]>> = {}): string {
  return Object.entries(DIRECTIVES)
    .map(([name, sources]) =>
      [name, ...sources, ...(more[name as keyof typeof DIRECTIVES] ?? [])].join(' '),
    )
    .join('; ');
}
