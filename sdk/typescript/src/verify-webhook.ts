import { StillroomError } from './error';
import type { WebhookEvent } from './types';

const TOLERANCE_SECONDS = 300;

type HeaderRecord = Record<string, string | string[] | undefined>;

/** A Fetch `Headers`, or a plain object such as Node's `request.headers`. */
export type WebhookHeaders = { get(name: string): string | null } | HeaderRecord;

/** The request cannot be shown to come from the deployment. Answer it with a 400. */
export class WebhookVerificationError extends StillroomError {
  constructor(message: string) {
    super(message, { code: 'INVALID_SIGNATURE' });
  }
}

function header(headers: WebhookHeaders, name: string): string {
  const found =
    typeof headers.get === 'function'
      ? headers.get(name)
      : Object.entries(headers as HeaderRecord).find(([key]) => key.toLowerCase() === name)?.[1];
  const value = [found].flat().join(' ');
  if (!value) throw new WebhookVerificationError(`The ${name} header is missing`);
  return value;
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> | undefined {
  try {
    return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  } catch {
    return undefined;
  }
}

function keyOf(secret: unknown) {
  const bytes = typeof secret === 'string' && fromBase64(secret.replace(/^whsec_/, ''));
  if (!bytes || bytes.length === 0) {
    throw new TypeError("The secret must be the webhook's own, which starts with whsec_");
  }
  return crypto.subtle.importKey('raw', bytes, { name: 'HMAC', hash: 'SHA-256' }, false, [
    'verify',
  ]);
}

function bytesOf(body: string | Uint8Array | ArrayBuffer): Uint8Array {
  if (typeof body === 'string') return new TextEncoder().encode(body);
  if ('byteLength' in Object(body)) return new Uint8Array(body);
  throw new TypeError('The body must be the text or bytes that arrived, not parsed JSON');
}

/**
 * Checks a request's Standard Webhooks signature and that it is within five minutes of now, and
 * gives its event. `body` is exactly what arrived.
 */
export async function verifyWebhook(
  body: string | Uint8Array | ArrayBuffer,
  headers: WebhookHeaders,
  secret: string,
): Promise<WebhookEvent> {
  const key = await keyOf(secret);
  const payload = bytesOf(body);
  const id = header(headers, 'webhook-id');
  const timestamp = header(headers, 'webhook-timestamp');
  const signatures = header(headers, 'webhook-signature').split(/,? +/);

  if (!/^\d+$/.test(timestamp)) {
    throw new WebhookVerificationError('The webhook-timestamp header is not a number of seconds');
  }
  if (Math.abs(Math.floor(Date.now() / 1000) - Number(timestamp)) > TOLERANCE_SECONDS) {
    throw new WebhookVerificationError('The timestamp is more than five minutes from this clock');
  }

  const prefix = bytesOf(`${id}.${timestamp}.`);
  const signed = new Uint8Array(prefix.length + payload.length);
  signed.set(prefix);
  signed.set(payload, prefix.length);
  for (const entry of signatures) {
    const signature = entry.startsWith('v1,') && fromBase64(entry.slice('v1,'.length));
    if (signature && (await crypto.subtle.verify('HMAC', key, signature, signed))) {
      return JSON.parse(new TextDecoder().decode(payload)) as WebhookEvent;
    }
  }
  throw new WebhookVerificationError('No signature matches this body and secret');
}
