// The bare SQL behind node:http, with no routing, key, rate limit or validation.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { BareSql } from './bare-sql';

const [path = '', workspace = ''] = process.argv.slice(2);
const sql = new BareSql(path, workspace);

const server = createServer(({ url = '' }, response) => {
  const query = Object.fromEntries(new URLSearchParams(url.slice(url.indexOf('?'))));
  response.setHeader('content-type', 'application/json').end(JSON.stringify(sql.list(query)));
});
server.listen(0, '127.0.0.1', () => process.send?.((server.address() as AddressInfo).port));
