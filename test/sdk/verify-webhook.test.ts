import { randomBytes } from 'node:crypto';
import { expect, it } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import { verifyWebhook, WebhookVerificationError } from '#sdk/index';

const newSecret = () => `whsec_${randomBytes(32).toString('base64')}`;
const secret = newSecret();
const event = { type: 'asset.ready', data: { title: 'Étagère 🪑' } };
const body = JSON.stringify(event);

/** By the standard's own library. */
function signed({ by = secret, ageSeconds = 0 } = {}) {
  const seconds = Math.floor(Date.now() / 1000) - ageSeconds;
  return {
    'webhook-id': 'msg_1',
    'webhook-timestamp': String(seconds),
    'webhook-signature': new Webhook(by).sign('msg_1', new Date(seconds * 1000), body),
  };
}

it('takes text or bytes, and headers of any kind and case', async () => {
  const shouted = Object.entries(signed()).map(([name, value]) => [name.toUpperCase(), value]);
  expect(await verifyWebhook(body, Object.fromEntries(shouted), secret)).toEqual(event);
  expect(await verifyWebhook(Buffer.from(body), new Headers(signed()), secret)).toEqual(event);
  const bytes = await new Blob([body]).arrayBuffer();
  expect(await verifyWebhook(bytes, signed({ ageSeconds: 270 }), secret)).toEqual(event);
});

it('needs only one of several signatures to match', async () => {
  const headers = signed();
  const other = signed({ by: newSecret() })['webhook-signature'];
  headers['webhook-signature'] = `v1a,AAAA v1,!! ${other} ${headers['webhook-signature']}`;
  expect(await verifyWebhook(body, headers, secret)).toEqual(event);
});

it.each<[string, () => object, string, string?]>([
  ['another secret', () => signed({ by: newSecret() }), 'No signature matches', body],
  ['another body', signed, 'No signature matches', `${body} `],
  ['another id', () => ({ ...signed(), 'webhook-id': 'msg_2' }), 'No signature matches', body],
  ['an empty signature', () => ({ ...signed(), 'webhook-signature': 'v1,' }), 'No signature', body],
  ['an old request', () => signed({ ageSeconds: 330 }), 'five minutes', body],
  ['one from the future', () => signed({ ageSeconds: -330 }), 'five minutes', body],
  ['a time in words', () => ({ ...signed(), 'webhook-timestamp': 'now' }), 'not a number', body],
  ['no headers', () => ({}), 'webhook-id header is missing', body],
])('refuses %s', async (_, headers, message, arrived) => {
  const error = await verifyWebhook(arrived, headers(), secret).catch((error) => error);
  expect(error).toBeInstanceOf(WebhookVerificationError);
  expect(error.message).toContain(message);
});

it("names the caller's own mistakes", async () => {
  await expect(verifyWebhook(event, signed(), secret)).rejects.toThrow('not parsed JSON');
  for (const wrong of [undefined, '', 'whsec_', 'whsec_!']) {
    await expect(verifyWebhook(body, signed(), wrong)).rejects.toThrow('starts with whsec_');
  }
});
