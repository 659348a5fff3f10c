import { PublicError } from '#core/public-error';
import { Stillroom } from '#sdk/stillroom';

/** The client that the environment describes. */
export function connect(): Stillroom {
  const { STILLROOM_URL: url = '', STILLROOM_API_KEY: apiKey } = process.env;
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    const message = 'Set STILLROOM_URL to the address of the app, such as http://127.0.0.1:4280.';
    throw new PublicError('INVALID_REQUEST', message);
  }
  if (!apiKey) throw new PublicError('INVALID_REQUEST', 'Set STILLROOM_API_KEY to an API key.');
  return new Stillroom({ url, apiKey });
}
