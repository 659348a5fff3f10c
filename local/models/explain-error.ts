/** The message with its causes, since fetch says only 'fetch failed' and keeps the reason there. */
export function explainError(error: unknown): string {
  const { message, code, cause } = Object(error) as Partial<NodeJS.ErrnoException>;
  const own = message || code || String(error);
  return cause === undefined ? own : `${own}: ${explainError(cause)}`;
}
