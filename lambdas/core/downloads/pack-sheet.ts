import type { VerifiedAsset } from '../assets/asset-record';
import { presentAsset } from '../assets/present-asset';
import { readCollections } from '../collections/collection-store';
import type { JobRecord } from '../jobs/job-record';
import type { Table } from '../ports/table';
import { sheetHeader, sheetLines } from '../sheets/write-sheet';

const LINES_PER_CHUNK = 100;

export async function* packSheet(
  table: Table,
  { workspace, origin = '' }: JobRecord,
  assets: AsyncIterable<VerifiedAsset>,
): AsyncGenerator<Uint8Array> {
  const names = new Map(
    (await readCollections(table, workspace)).map(({ id, name }) => [id, name]),
  );
  const waiting: VerifiedAsset[] = [];
  const flush = (): Uint8Array =>
    Buffer.from(
      sheetLines(
        waiting.splice(0).map((asset) => presentAsset(asset, origin)),
        names,
      ),
    );

  yield Buffer.from(sheetHeader());
  for await (const asset of assets) if (waiting.push(asset) === LINES_PER_CHUNK) yield flush();
  yield flush();
}
