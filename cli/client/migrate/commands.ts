import { type Command, Option } from 'commander';
import { JOB_KINDS } from '#contract/job-kinds';
import { createUpload } from '#contract/routes/uploads';
import { concurrencyOption, jsonOption, parseLabel, parserOf } from '../arguments';
import { migrateCloudinary } from './cloudinary/migrate-cloudinary';
import { migrateUrls } from './migrate-urls';

const CLOUDINARY_SETTINGS = `
Environment:
  CLOUDINARY_URL  cloudinary://API_KEY:API_SECRET@CLOUD_NAME, which is sent to Cloudinary's API alone.
                  End it with ?upload_prefix=https://api-eu.cloudinary.com for another API address.`;

function mapOption(): Option {
  const about = "where to write each image's old and new URL";
  return new Option('--map <file>', about).default(JOB_KINDS.url_import.map.name);
}

export function addMigrateCommands(program: Command): void {
  const migrate = program
    .command('migrate')
    .description('move in from Shopify, Cloudinary or a sheet of URLs');

  migrate
    .command('urls')
    .alias('shopify')
    .description(
      "have the server fetch the images in a sheet of URLs, or in Shopify's product export",
    )
    .argument('<sheet>', 'a CSV or Excel file')
    .option('--dry-run', 'say what would be imported, and fetch nothing')
    .addOption(mapOption())
    .option('--collection <name|id>', 'put new images in this collection', parseLabel)
    .option('--folder <path>', 'put new images under this folder')
    .option('--sheet <name>', "which of a workbook's sheets to read")
    .option('--encoding <name>', 'such as windows-1252, if the sheet is not Unicode')
    .addOption(
      new Option('--date-order <order>', 'how to read 01/02/2027').choices([
        'day-first',
        'month-first',
      ]),
    )
    .addOption(jsonOption())
    .action(migrateUrls);

  migrate
    .command('cloudinary')
    .description(
      'copy a Cloudinary library with its folders, tags and context; run again to resume',
    )
    .option('--dry-run', 'say what would be copied, and change nothing')
    .addOption(mapOption())
    .option(
      '--domain <domain>',
      'put new images in this domain',
      parserOf(createUpload.body.shape.domain),
    )
    .addOption(concurrencyOption())
    .addOption(jsonOption())
    .addHelpText('after', CLOUDINARY_SETTINGS)
    .action(migrateCloudinary);
}
