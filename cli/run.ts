import type { Command } from 'commander';
import { warn } from './client/terminal/output';
import { CommandError, EXIT_FAILED } from './command-error';
import { explain } from './explain';

export async function run(program: Command, argv: string[]): Promise<void> {
  try {
    await program.parseAsync(argv);
  } catch (error) {
    const message = explain(error);
    if (message === undefined) console.error(error);
    else warn(`error: ${message}`);
    process.exitCode = error instanceof CommandError ? error.exitCode : EXIT_FAILED;
  }
}
