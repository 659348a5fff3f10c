import { connect } from 'node:net';
import { setImmediate } from 'node:timers/promises';

const PIECE = Buffer.alloc(2 ** 20, 'a');
const CHUNK = Buffer.concat([
  Buffer.from(`${PIECE.length.toString(16)}\r\n`),
  PIECE,
  Buffer.from('\r\n'),
]);

/**
 * POSTs what no real client would. `endless` sends chunks, whatever the answer, until the server
 * hangs up. `promised` claims a terabyte, and waits for the answer without sending any of it.
 */
export async function postHeedlessly(url: string, body: 'endless' | 'promised', token?: string) {
  const { hostname, port, host, pathname } = new URL(url);
  const socket = connect(Number(port), hostname).on('error', () => undefined);
  const closed = new Promise((resolve) => socket.on('close', resolve));
  let answer = '';
  socket.on('data', (text) => {
    answer += text;
    if (body === 'promised') socket.end();
  });

  const head = [
    `POST ${pathname} HTTP/1.1`,
    `host: ${host}`,
    'content-type: multipart/form-data; boundary=never',
    body === 'endless' ? 'transfer-encoding: chunked' : `content-length: ${2 ** 40}`,
    ...(token ? [`authorization: Bearer ${token}`] : []),
  ];
  socket.write(`${head.join('\r\n')}\r\n\r\n`);
  while (body === 'endless' && !socket.destroyed) {
    await new Promise((resolve) => socket.write(CHUNK, resolve));
    await setImmediate();
  }
  await closed;
  return { status: Number(answer.split(' ', 2)[1]), text: answer.split('\r\n\r\n')[1] };
}
