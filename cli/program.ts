import { type Command, Option } from 'commander';
import { SIGN_UP_MODES } from '#contract/app-config';
import { DEFAULT_VARIANT, VARIANTS } from '#local/models/siglip/variants';
import { addAdminCommands } from './admin/commands';
import { clientProgram } from './client/program';
import type { Context } from './doctor/before-deploy/cdk-context';
import type { DoctorOptions } from './doctor/doctor';
import {
  addSetting,
  dataOption,
  parseDescriptions,
  parseOrigin,
  parsePort,
  parseSeconds,
  readTariff,
} from './options';
import type { ServeOptions } from './serve';

/** An operator's command ends with 1 on any error, one of usage included. */
function operatorCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .helpGroup('Running a deployment:')
    .exitOverride(({ exitCode }) => process.exit(exitCode));
}

// Each command is loaded when it is called, so that none pays for the others' dependencies.
export function fullProgram(): Command {
  const program = clientProgram();

  operatorCommand(program, 'serve')
    .description('run the whole product on this machine')
    .addOption(dataOption())
    .option('--port <n>', 'the port to listen on', parsePort, 4280)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .addOption(
      new Option(
        '--sign-up <mode>',
        'who may create an account (default: invite-only once others can reach the host)',
      ).choices(SIGN_UP_MODES),
    )
    .addOption(
      new Option(
        '--embedding-model <name>',
        `what searches by meaning; a change re-embeds every image (default: as before, or ${DEFAULT_VARIANT})`,
      ).choices(Object.keys(VARIANTS)),
    )
    .option(
      '--descriptions <local|off|URL>',
      'who writes descriptions: the built-in model, nobody, or an OpenAI-compatible vision server (default: as before, or local)',
      parseDescriptions,
    )
    .option(
      '--description-model <name>',
      "the vision server's model (default: as before, or the first it lists)",
    )
    .option('--models <dir>', "the folder for the models' weights (default: a per-user cache)")
    .option(
      '--tariff <file>',
      "a JSON file of the keys' hourly limits and the price table (default: as before)",
      readTariff,
    )
    .option('--public-url <url>', 'where people reach it through a proxy', parseOrigin)
    .option(
      '--trust-proxy <addresses>',
      'the addresses or ranges whose X-Forwarded-For is believed',
      'loopback',
    )
    .option('--allow-private-webhooks', 'let webhooks reach this machine and its private network')
    .option('--allow-private-imports', 'let imports from URLs fetch from those addresses')
    .action(async (options: ServeOptions) => (await import('./serve')).serve(options));

  operatorCommand(program, 'doctor')
    .description('take an image through the deployment at STILLROOM_URL, with STILLROOM_API_KEY')
    .option('--collection <name>', "also ask AWS about the stack's search collection")
    .option('--timeout <seconds>', 'how long to wait for each step', parseSeconds, 180)
    .addOption(
      new Option(
        '--before-deploy',
        'instead, check your AWS account, the models and Clerk for `cdk deploy`, creating nothing',
      ).conflicts(['collection', 'timeout']),
    )
    .addOption(
      new Option('-c, --context <name=value>', 'a setting for --before-deploy, as `cdk` takes it')
        .argParser(addSetting)
        .implies({ beforeDeploy: true }),
    )
    .action(async (options: DoctorOptions & { beforeDeploy?: true; context?: Context }) =>
      options.beforeDeploy
        ? (await import('./doctor/before-deploy/before-deploy')).beforeDeploy(options.context)
        : (await import('./doctor/doctor')).doctor(options),
    );

  addAdminCommands(
    operatorCommand(program, 'admin').description('work on a data folder, served or not'),
  );

  return program;
}
