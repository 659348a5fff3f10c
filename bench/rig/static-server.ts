// What a cached variant is measured against: node:http streaming files from a folder.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';

const [folder = '.'] = process.argv.slice(2);

const server = createServer(({ url = '' }, response) => {
  const path = join(folder, basename(url));
  stat(path).then(
    ({ size }) => {
      response.writeHead(200, { 'content-length': size, 'content-type': 'image/webp' });
      createReadStream(path).pipe(response);
    },
    () => response.writeHead(404).end(),
  );
});
server.listen(0, '127.0.0.1', () => process.send?.((server.address() as AddressInfo).port));
