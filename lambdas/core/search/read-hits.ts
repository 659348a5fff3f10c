import type { Caller } from '../access/caller';
import { reaches } from '../access/domain-reach';
import type { AssetRecord } from '../assets/asset-record';
import { readAssets } from '../assets/asset-store';
import type { Table } from '../ports/table';

export interface Hit {
  id: string;
  score: number;
}

export interface ScoredRecord {
  asset: AssetRecord;
  score: number;
}

/** The index lags, so the table has the last word on what exists and who may see it. */
export async function readHits(
  table: Table,
  caller: Caller,
  ids: string[],
): Promise<AssetRecord[]> {
  const assets = await readAssets(table, caller.workspace, ids);
  return assets.filter((asset) => reaches(caller, asset.typed.domain));
}

export async function readScoredHits(
  table: Table,
  caller: Caller,
  hits: Hit[],
): Promise<ScoredRecord[]> {
  const scores = new Map(hits.map(({ id, score }) => [id, score]));
  const assets = await readHits(table, caller, [...scores.keys()]);
  return assets.map((asset) => ({ asset, score: scores.get(asset.id) ?? 0 }));
}
