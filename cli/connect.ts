import { Stillroom } from '#sdk/stillroom';
import { type CommandError, UsageError } from './command-error';

/** The client that the environment describes. */
export function connect(Refusal: typeof CommandError = UsageError): Stillroom {
  const url = process.env.STILLROOM_URL?.trim() ?? '';
  const apiKey = process.env.STILLROOM_API_KEY?.trim() ?? '';
  if (!/^https?:\/\/[^/]/.test(url) || !URL.canParse(url)) {
    throw new Refusal(
      'Set STILLROOM_URL to the address of the app, such as http://127.0.0.1:4280.',
    );
  }
  // What no header can hold would otherwise come back in an error, key and all.
  if (!/^[!-~]+$/.test(apiKey)) throw new Refusal('Set STILLROOM_API_KEY to an API key.');
  return new Stillroom({ url, apiKey });
}
