const DAY_SECONDS = 24 * 3600;

/** A row's `expiresAt`. */
export function daysFromNow(days: number): number {
  return Math.ceil(Date.now() / 1000) + days * DAY_SECONDS;
}

/** The table may keep an expired row for days more. */
export function hasExpired(expiresAt: number): boolean {
  return expiresAt * 1000 <= Date.now();
}
