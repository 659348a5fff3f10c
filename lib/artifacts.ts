import type { PortName } from '#contract/environment';
import type { QueueName } from '#contract/queues';
import type { Operation } from '#contract/routes';

/** An endpoint goes by its operation, and a worker by its queue. */
export type FunctionName =
  | Operation
  | QueueName
  | 'authorizer'
  | 'deliver'
  | 'changeFeed'
  | 'usageFeed'
  | 'sweep'
  | 'checkAccount'
  | 'setUp'
  | 'clerkWebhook';

export interface Bundle {
  /** Its export is `index.handler`. One that takes in files has the decoder's program beside it. */
  folder: string;
  needs: readonly PortName[];
  usesSharp: boolean;
}

/** Where a layer's fonts are, below its root. */
export const FONTS_FOLDER = 'fonts';

/** What the build hands to the stack, which thereby knows nothing of the handlers' code. */
export interface Artifacts {
  bundles: Record<FunctionName, Bundle>;
  sharpLayer: string;
  webApp: string;
}
