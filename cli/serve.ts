import type { SignUpMode } from '#contract/app-config';
import type { Tariff } from '#contract/tariff';
import { PublicError } from '#core/public-error';
import { publicOnly, publicOrPrivate } from '#lambdas/outbound/destinations';
import { GuardedOutbound } from '#lambdas/outbound/guarded-outbound';
import { startHost } from '#local/host';
import { startLocalModels } from '#local/models/local-models';
import type { Variant } from '#local/models/siglip/variants';
import { downloadBar } from './download-bar';

export interface ServeOptions {
  data: string;
  port: number;
  host: string;
  embeddingModel: Variant;
  descriptions: 'local' | 'off' | URL;
  descriptionModel?: string;
  models?: string;
  tariff?: Tariff;
  signUp: SignUpMode;
  allowPrivateWebhooks?: true;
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

export async function serve(options: ServeOptions): Promise<void> {
  const { data: dataDir, host: address, port, tariff, signUp } = options;
  const outbound = new GuardedOutbound(options.allowPrivateWebhooks ? publicOrPrivate : publicOnly);
  const proxy = options.publicUrl
    ? { origin: options.publicUrl, trusted: options.trustProxy }
    : undefined;
  const drawBar = downloadBar(process.stderr);
  const models = startLocalModels({
    folder: options.models,
    embeddingModel: options.embeddingModel,
    descriptions: options.descriptions,
    descriptionModel: options.descriptionModel,
    descriptionApiKey: process.env.STILLROOM_DESCRIPTIONS_API_KEY,
    onStatus: ({ download }) => drawBar(download),
    log(message) {
      drawBar(null);
      console.error(message);
    },
  });

  try {
    const host = await startHost({
      dataDir,
      host: address,
      port,
      models,
      outbound,
      tariff,
      signUp,
      proxy,
    }).catch((error: unknown) => explainBusyPort(error, port));
    drawBar(null);
    console.log(`Stillroom is running at ${host.url}`);
    await stopSignal();
    await host.close();
  } finally {
    await models.close();
  }
}
