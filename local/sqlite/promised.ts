/** SQLite answers at once, but a port's caller expects even a failure to arrive as a promise. */
export function promised<Result>(work: () => Result): Promise<Result> {
  return new Promise((resolve) => resolve(work()));
}
