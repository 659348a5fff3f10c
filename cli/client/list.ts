import type { Sort } from '#contract/filter-values';
import { MAX_PAGE_SIZE } from '#contract/limits';
import type { Stillroom } from '#sdk/stillroom';
import type { Asset, ListParams } from '#sdk/types';
import { connect } from '../connect';
import type { JsonOption } from './arguments';
import { ASSET_COLUMNS } from './asset-columns';
import { givenFilters, resolveFilters } from './filter-options';
import { printJsonArray, warn } from './terminal/output';
import { printTable } from './terminal/table';

export interface ListOptions extends JsonOption {
  sort: Sort;
  limit?: number;
}

async function* first(count: number, assets: AsyncIterable<Asset>): AsyncGenerator<Asset> {
  let taken = 0;
  for await (const asset of assets) {
    yield asset;
    if (++taken === count) return;
  }
}

export async function printImages(
  client: Stillroom,
  params: ListParams,
  { limit = Infinity, json }: Omit<ListOptions, 'sort'>,
): Promise<void> {
  const pages = { ...params, limit: Math.min(limit, MAX_PAGE_SIZE) };
  const assets = first(limit, client.images.listAll(pages));
  if (json) return printJsonArray(assets);
  if ((await printTable(ASSET_COLUMNS, assets)) === 0) warn('No images.');
}

export async function list(options: ListOptions): Promise<void> {
  const client = connect();
  const filters = await resolveFilters(client, givenFilters(options));
  await printImages(client, { ...filters, sort: options.sort }, options);
}
