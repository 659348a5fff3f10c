import { hostname } from 'node:os';
import { parseTariff } from '#contract/tariff';
import { PublicError } from '#core/base/public-error';
import { publicOnly, publicOrPrivate } from '#lambdas/outbound/destinations';
import { GuardedFetcher } from '#lambdas/outbound/guarded-fetcher';
import { GuardedOutbound } from '#lambdas/outbound/guarded-outbound';
import { openDataFolder, type DataFolder } from '#local/data-folder';
import { startHost } from '#local/host';
import { startLocalModels } from '#local/models/local-models';
import { rememberOptions } from '#local/remembered-options';
import { downloadBar } from './download-bar';
import { withRecalled, type LastingOptions } from './lasting-options';

export interface ServeOptions extends LastingOptions {
  data: string;
  port: number;
  host: string;
  models?: string;
  allowPrivateWebhooks?: true;
  allowPrivateImports?: true;
  publicUrl?: string;
  trustProxy: string;
}

/** Resolves at the first signal. A second one ends the process at once, as usual. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      process.off('SIGINT', stop).off('SIGTERM', stop);
      resolve();
    };
    process.on('SIGINT', stop).on('SIGTERM', stop);
  });
}

function explainBusyPort(error: unknown, port: number): never {
  if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
  throw new PublicError('CONFLICT', `Port ${port} is in use. Choose another with --port.`);
}

function firstAccountAdvice({ path }: DataFolder): string {
  return [
    'Nobody has an account yet, and sign-up is by invitation. This prints a link for the first:',
    `  stillroom admin create-key --data ${path} --workspace acme --owner you@example.com`,
  ].join('\n');
}

/** An address that means every interface is no use in a link. */
function reachable(url: string): string {
  return url.replace(/\/\/(0\.0\.0\.0|\[::\]):/, `//${hostname()}:`);
}

async function serveFolder(folder: DataFolder, options: ServeOptions): Promise<void> {
  const { host: address, port } = options;
  const {
    embeddingModel,
    descriptions = 'local',
    descriptionModel,
    tariff,
    signUp,
    recalled,
  } = await withRecalled(folder, options);
  const outbound = new GuardedOutbound(options.allowPrivateWebhooks ? publicOrPrivate : publicOnly);
  const fetcher = new GuardedFetcher(options.allowPrivateImports ? publicOrPrivate : publicOnly);
  const proxy = { origin: options.publicUrl, trusted: options.trustProxy };
  const drawBar = downloadBar(process.stderr);
  const models = startLocalModels({
    folder: options.models,
    embeddingModel,
    descriptions:
      descriptions === 'local' || descriptions === 'off' ? descriptions : new URL(descriptions),
    descriptionModel,
    descriptionApiKey: process.env.STILLROOM_DESCRIPTIONS_API_KEY,
    onStatus: ({ download }) => drawBar(download),
    log(message) {
      drawBar(null);
      console.error(message);
    },
  });

  try {
    const host = await startHost({
      dataDir: folder.path,
      host: address,
      port,
      models,
      outbound,
      fetcher,
      tariff: parseTariff(tariff ?? '{}'),
      signUp,
      proxy,
    }).catch((error: unknown) => explainBusyPort(error, port));
    try {
      rememberOptions(folder, {
        descriptions,
        descriptionModel,
        tariff,
        // Forgetting an option must never open anything, so only the closing lasts.
        signUp: signUp === 'invite-only' ? signUp : undefined,
        url: options.publicUrl ?? reachable(host.url),
      });
      drawBar(null);
      if (recalled.length > 0) console.error(`As at the last start: ${recalled.join(', ')}`);
      if (host.awaitsFirstAccount) console.error(firstAccountAdvice(folder));
      console.log(`Stillroom is running at ${host.url}`);
      await stopSignal();
    } finally {
      await host.close();
    }
  } finally {
    await models.close();
  }
}

export async function serve(options: ServeOptions): Promise<void> {
  const folder = openDataFolder(options.data);
  await serveFolder(folder, options).finally(() => folder.close());
}
