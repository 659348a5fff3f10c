// A process of its own: typed words to results, with no sign-in, no word search and no count.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { TextTower } from '#local/models/siglip/text-tower';
import { BaselineTable } from './baseline-table';
import { TOWER } from './real-embeddings';

const [database = '', breadth] = process.argv.slice(2);
const tower = await TextTower.open(TOWER);
const table = await BaselineTable.open(database);
await table.setBreadth(Number(breadth));

async function search(path: string): Promise<string> {
  const query = new URL(path, 'http://baseline').searchParams;
  const vector = await tower.embed(query.get('q') ?? '');
  return JSON.stringify({ results: await table.nearest(vector) });
}

const server = createServer((request, response) => {
  void search(request.url ?? '').then((body) => response.end(body));
});
server.listen(0, '127.0.0.1', () => {
  process.send?.(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
process.on('disconnect', () => process.exit());
