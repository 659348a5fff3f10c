import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from '@jest/globals';
import { errorBody } from '#contract/error-body';
import { createServer } from '#local/http/server';

const app = createServer();
const url = await app.listen({ host: '127.0.0.1', port: 0 });
afterAll(() => app.close());

test("an unescaped URL is refused with the API's error body", async () => {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  socket.write('GET /api/images/search?q=red shoes HTTP/1.1\r\nHost: localhost\r\n\r\n');
  const [head, body] = (await text(socket)).split('\r\n\r\n');
  expect(head).toMatch(/^HTTP\/1.1 400 /);
  expect(errorBody.parse(JSON.parse(body)).code).toBe('INVALID_REQUEST');
});
