import { StillroomError } from '#sdk/error';
import { CommandError } from '../command-error';
import { connect } from '../connect';
import { collectionCheck, journey, languagesCheck, type Check } from './checks';
import { clerkWebhookCheck } from './clerk-webhook';

export interface DoctorOptions {
  collection?: string;
  timeout: number;
}

/** These errors point at their own cause, whichever step meets them. */
const FIX_FOR_CODE: Partial<Record<StillroomError['code'], string>> = {
  UNAUTHORIZED: 'Set STILLROOM_API_KEY to a key of this deployment that is still active.',
  FORBIDDEN: 'Use a key that may read, write, delete and search images that have no domain.',
  RATE_LIMITED: 'Use another key, or wait for the next hour.',
  SEARCH_WARMING: 'The collection is still waking. Run this again in a minute.',
};

async function passes(check: Check): Promise<boolean> {
  try {
    await check.run();
    console.log(`✓ ${check.name}`);
    return true;
  } catch (error) {
    const known = error instanceof StillroomError ? error : undefined;
    const cause = error instanceof Error ? error.message : String(error);
    const request = known?.requestId ? ` (request ${known.requestId})` : '';
    const fix = (known && FIX_FOR_CODE[known.code]) ?? check.fix;
    console.log(
      `${check.optional ? '!' : '✗'} ${check.name}\n  Cause: ${cause}${request}\n  Likely fix: ${fix}`,
    );
    if (!check.optional) process.exitCode = 1;
    return false;
  }
}

/** Stops at the first step that fails, but still deletes what it uploaded. */
export async function doctor({ collection, timeout }: DoctorOptions): Promise<void> {
  const client = connect(CommandError);
  const image = journey(client, timeout * 1000);
  for (const check of [...(collection ? [collectionCheck(collection)] : []), ...image.checks]) {
    if (!(await passes(check))) break;
  }
  const cleanUp = image.cleanUp();
  if (cleanUp) await passes(cleanUp);
  // A deployment that does not answer has been reported above.
  const languages = await languagesCheck(client).catch(() => undefined);
  if (languages) await passes(languages);
  const webhook = await clerkWebhookCheck(process.env.STILLROOM_URL ?? '').catch(() => undefined);
  if (webhook) await passes(webhook);
}
