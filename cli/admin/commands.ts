import type { Command } from 'commander';
import { dataOption, parseEmail, parseSlug } from '../options';
import type { BackupOptions, RestoreOptions } from './backup';
import type { CheckOptions } from './check';
import type { CreateKeyOptions } from './create-key';
import type { ResetPasswordOptions } from './reset-password';

export function addAdminCommands(admin: Command): void {
  admin
    .command('create-key')
    .description('print a live API key with every permission and no hourly limit')
    .addOption(dataOption())
    .requiredOption('--workspace <slug>', 'the organisation, created if need be', parseSlug)
    .option('--owner <email>', 'make this person an admin of the organisation', parseEmail)
    .action(async (options: CreateKeyOptions) => (await import('./create-key')).createKey(options));
  admin
    .command('reset-password')
    .description('print a new random password for a person, and end their sessions')
    .addOption(dataOption())
    .requiredOption('--email <email>', 'the address that they signed up with', parseEmail)
    .action(async (options: ResetPasswordOptions) =>
      (await import('./reset-password')).resetPassword(options),
    );
  admin
    .command('redrive')
    .description('try again the jobs that failed too often')
    .addOption(dataOption())
    .action(async (options: { data: string }) => (await import('./redrive')).redrive(options));
  admin
    .command('check')
    .description('verify every original by its hash, the counters and the search index')
    .addOption(dataOption())
    .option('--repair', 'put right whatever can be, without a backup')
    .action(async (options: CheckOptions) => (await import('./check')).check(options));
  admin
    .command('backup')
    .description('copy the data folder as it stands at one moment')
    .addOption(dataOption())
    .requiredOption('--to <dir>', 'a new or empty folder')
    .option(
      '--link-from <dir>',
      'an earlier backup on the same disk, to share unchanged files with',
    )
    .action(async (options: BackupOptions) => (await import('./backup')).backup(options));
  admin
    .command('restore')
    .description('make a new data folder from a backup, or bring chosen images back into one')
    .addOption(dataOption())
    .requiredOption('--from <dir>', 'the backup')
    .option('--asset <ids...>', 'bring back these images alone')
    .option('--workspace <id>', 'which workspace, for an id that several have')
    .option('--list-deleted', 'list the images that the backup has and the library has not')
    .action(async (options: RestoreOptions) => (await import('./backup')).restore(options));
}
