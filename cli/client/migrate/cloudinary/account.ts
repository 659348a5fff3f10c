import { unescape } from 'node:querystring';
import { isLoopback } from '#core/base/loopback';
import { UsageError } from '../../../command-error';

export interface Account {
  /** Ends in the cloud's name, with no slash. */
  api: string;
  key: string;
  secret: string;
  signatureAlgorithm: 'sha1' | 'sha256';
}

const DEFAULT_PREFIX = 'https://api.cloudinary.com';

/** As Cloudinary's SDKs read it. No message repeats any of it. */
export function readAccount(env: NodeJS.ProcessEnv): Account {
  const given = env.CLOUDINARY_URL?.trim() ?? '';
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (url?.protocol !== 'cloudinary:' || !url.username || !url.password || !url.host) {
    throw new UsageError(
      "Set CLOUDINARY_URL to cloudinary://API_KEY:API_SECRET@CLOUD_NAME, from the API Keys page of Cloudinary's console.",
    );
  }
  const { searchParams: settings } = url;
  const prefix = settings.get('upload_prefix') ?? env.CLOUDINARY_UPLOAD_PREFIX ?? DEFAULT_PREFIX;
  if (!/^https?:\/\/[^@?#]+$/.test(prefix) || !URL.canParse(prefix))
    throw new UsageError(`upload_prefix must be an address such as ${DEFAULT_PREFIX}.`);
  if (prefix.startsWith('http:') && !isLoopback(new URL(prefix).hostname))
    throw new UsageError('upload_prefix must start with https://, since the secret is sent to it.');
  return {
    api: `${prefix.replace(/\/+$/, '')}/v1_1/${url.host}`,
    key: unescape(url.username),
    secret: unescape(url.password),
    signatureAlgorithm: settings.get('signature_algorithm') === 'sha256' ? 'sha256' : 'sha1',
  };
}
