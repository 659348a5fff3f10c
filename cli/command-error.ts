export const EXIT_FAILED = 1;
export const EXIT_USAGE = 2;

/** A failure whose message is written for the person who ran the command. */
export class CommandError extends Error {
  readonly exitCode: number = EXIT_FAILED;
}

/** The command was called wrongly, and has done nothing. */
export class UsageError extends CommandError {
  override readonly exitCode = EXIT_USAGE;
}
