import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, test } from '@jest/globals';
import { publicOnly, publicOrPrivate } from '#lambdas/outbound/destinations';
import { GuardedOutbound } from '#lambdas/outbound/guarded-outbound';
import { loopbackOutbound } from '../support/loopback-outbound';
import { useReceivers } from '../support/receiver';

const receiver = useReceivers();
const at = (...addresses: string[]) => addresses.map((address) => ({ address, family: 4 }));

// The rules are pure functions. Only loopback is ever given to the code that connects.
test.each([
  ['93.184.215.14', true, true],
  ['2606:4700::1111', true, true],
  ['127.8.8.8', false, true],
  ['::1', false, true],
  ['::ffff:10.0.0.1', false, true],
  ['172.16.0.1', false, true],
  ['192.168.1.1', false, true],
  ['100.64.0.1', false, true],
  ['fd12::1', false, true],
  ['169.254.1.1', false, false],
  ['fe80::1', false, false],
  ['0.0.0.0', false, false],
  ['::', false, false],
  ['::7f00:1', false, false],
  ['64:ff9b::7f00:1', false, false],
  ['2002:7f00:1::', false, false],
  ['224.0.0.1', false, false],
])('%s is allowed: %s, and with private addresses: %s', (address, strict, lenient) => {
  expect([publicOnly(address), publicOrPrivate(address)]).toEqual([strict, lenient]);
});

test.each(['127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]', 'shop.test'])(
  'nothing is sent to loopback as %s',
  async (host) => {
    const { port, requests } = await receiver();
    const outbound = new GuardedOutbound(publicOnly, async () => at('127.0.0.1'));
    await expect(outbound.post(`http://${host}:${port}/`, {}, '')).rejects.toThrow(
      /private or reserved/,
    );
    expect(requests).toEqual([]);
  },
);

test('a name is looked up once a request, and refused if any of its addresses is', async () => {
  const { port, requests } = await receiver(307);
  const answers = [at('127.0.0.1'), at('127.0.0.1', '127.0.0.2')];
  const outbound = new GuardedOutbound(
    (address) => address === '127.0.0.1',
    async () => answers.shift(),
  );
  const post = () => outbound.post(`http://shop.test:${port}/hook`, {}, 'é');

  expect(await post()).toBe(307);
  await expect(post()).rejects.toThrow(/private or reserved/);
  expect(requests).toMatchObject([
    { url: '/hook', headers: { host: `shop.test:${port}` }, body: 'é' },
  ]);
});

test('an answer that switches protocols ends the attempt', async () => {
  const upgrade =
    'HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n';
  const server = createServer((socket) => socket.once('data', () => socket.write(upgrade)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const posting = loopbackOutbound().post(`http://127.0.0.1:${server.address().port}/`, {}, '');
  await expect(posting.finally(() => server.close())).rejects.toThrow(/without an answer/);
});
