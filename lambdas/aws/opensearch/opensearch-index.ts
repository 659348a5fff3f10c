import type { Client } from '@opensearch-project/opensearch';
import {
  IndexWarmingError,
  type IndexDocument,
  type IndexFilter,
  type IndexPage,
  type Listing,
  type Neighbour,
  type SearchIndex,
  type TermQuery,
} from '#core/base/ports/search-index';
import { collectionClient, isNotReady } from './collection-client';
import { assetIdOf, documentId, indexName, sourceOf } from './index-schema';
import {
  anyVectorSearch,
  lastSkippedSearch,
  nearestSearch,
  pageSearch,
  tallySearch,
  termSearch,
} from './searches';

/** An index that is waking must be given up on well within API Gateway's 29 s, also by a later read. */
const READ_DEADLINE_MS = 8000;

/** The most that one search gives. */
const RESULT_WINDOW = 10_000;

const IDS_ONLY = { _source: false, track_total_hits: false };

interface SearchAnswer {
  timed_out: boolean;
  _shards?: { failed: number };
  hits: { total?: { value: number }; hits: { _id: string; _score: number; sort?: unknown[] }[] };
  aggregations?: { values: { buckets: { key: string; doc_count: number }[] } };
}

interface BulkAnswer {
  items: Record<string, { _id: string; status: number; error?: object }>[];
}

interface Found {
  hits: { id: string; score: number; sort: unknown[] }[];
  total: number;
  buckets: { key: string; doc_count: number }[];
}

/** The call goes on past the deadline, because it is what wakes the collection. */
function withinDeadline<Result>(call: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const late = (): void => reject(new IndexWarmingError('The index did not answer in time'));
    const timer = setTimeout(late, READ_DEADLINE_MS);
    void call.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function read<Result>(call: Promise<Result>): Promise<Result> {
  return withinDeadline(call).catch((cause: unknown) => {
    throw isNotReady(cause) ? new IndexWarmingError('The index is not ready', { cause }) : cause;
  });
}

type Hit = Found['hits'][number];

const positionOf = ({ sort }: Hit): string => String(sort[0]);

function foundIn({ timed_out, _shards, hits, aggregations }: SearchAnswer): Found {
  if (timed_out || _shards?.failed) throw new IndexWarmingError('Part of the index did not answer');
  return {
    hits: hits.hits.map(({ _id, _score, sort = [] }) => ({
      id: assetIdOf(_id),
      score: _score,
      sort,
    })),
    total: hits.total?.value ?? 0,
    buckets: aggregations?.values.buckets ?? [],
  };
}

/** Keeps to the calls that OpenSearch Serverless has. */
export class OpenSearchIndex implements SearchIndex {
  readonly #client: Client;
  readonly #name: string;

  constructor(
    endpoint: string,
    readonly embeddingModel: string,
  ) {
    this.#client = collectionClient(endpoint);
    this.#name = indexName(embeddingModel);
  }

  async put(documents: IndexDocument[]): Promise<void> {
    if (documents.length === 0) return;
    // A write to a missing index would create one whose vectors can never be searched.
    const { body: exists } = await this.#client.indices.exists({ index: this.#name });
    if (!exists) throw new Error(`The index ${this.#name} is missing.`);
    await this.#bulk(
      documents.flatMap((document) => [{ index: this.#target(document) }, sourceOf(document)]),
    );
  }

  async delete(documents: { workspace: string; id: string }[]): Promise<void> {
    if (documents.length === 0) return;
    await this.#bulk(documents.map((document) => ({ delete: this.#target(document) })));
  }

  /** The result window ends at 10,000, so an offset is first turned into the position it reaches. */
  async list(filter: IndexFilter, page: IndexPage): Promise<Listing> {
    const after =
      page.offset === 0
        ? page.after
        : (await this.#search(lastSkippedSearch(filter, page))).hits.map(positionOf)[0];
    const limit = page.offset > 0 && after === undefined ? 0 : page.limit;
    const { hits, total } = await this.#search(pageSearch(filter, { ...page, limit, after }));
    return { entries: hits.map((hit) => ({ id: hit.id, position: positionOf(hit) })), total };
  }

  async tally(...request: Parameters<SearchIndex['tally']>): Promise<Record<string, number>> {
    const { buckets } = await this.#search(tallySearch(...request));
    return Object.fromEntries(buckets.map(({ key, doc_count }) => [key, doc_count]));
  }

  async nearest(filter: IndexFilter, vector: Float32Array, limit: number): Promise<Neighbour[]> {
    const next = (found: Hit[], size: number): object =>
      nearestSearch(
        filter,
        vector,
        size,
        found.map(({ id }) => id),
      );
    const first = await this.#search(next([], Math.min(limit, RESULT_WINDOW)));
    const hits = await this.#pastWindow(first, limit, next);
    // OpenSearch scores a cosine as (1 + cosine) / 2.
    return hits.map(({ id, score }) => ({ id, cosine: Math.min(2 * score - 1, 1) }));
  }

  async hasVectors(workspace: string): Promise<boolean> {
    return (await this.#search(anyVectorSearch(workspace))).hits.length > 0;
  }

  /** A search for each query, since Serverless has no `POST _msearch`. */
  matching(filter: IndexFilter, queries: TermQuery[], limit: number): Promise<string[][]> {
    return Promise.all(
      queries.map(async (query) => {
        const first = await this.#search(termSearch(filter, query, Math.min(limit, RESULT_WINDOW)));
        const hits = await this.#pastWindow(first, limit, (found, size) => ({
          ...termSearch(filter, query, size),
          search_after: found.at(-1)?.sort,
        }));
        return hits.map(({ id }) => id);
      }),
    );
  }

  /** Goes on from a first answer, for as long as each fills the window. */
  async #pastWindow(
    first: Found,
    limit: number,
    next: (found: Hit[], size: number) => object,
  ): Promise<Hit[]> {
    const found = [...first.hits];
    for (let { hits } = first; hits.length === RESULT_WINDOW && found.length < limit;) {
      ({ hits } = await this.#search(next(found, Math.min(limit - found.length, RESULT_WINDOW))));
      found.push(...hits);
    }
    return found;
  }

  async #search(search: object): Promise<Found> {
    const body = { ...IDS_ONLY, ...search };
    const response = await read(this.#client.search({ index: this.#name, body }));
    return foundIn(response.body as SearchAnswer);
  }

  /** Given the index in the path instead, the client would send a PUT, which Serverless does not list. */
  #target(document: { workspace: string; id: string }): object {
    return { _index: this.#name, _id: documentId(document) };
  }

  /** The call succeeds even when every item fails. A delete that finds nothing has no `error`. */
  async #bulk(body: object[]): Promise<void> {
    const { items } = (await this.#client.bulk({ body })).body as BulkAnswer;
    const failed = items.flatMap((item) => Object.values(item)).filter(({ error }) => error);
    if (failed.length === 0) return;
    throw new Error(
      `${failed.length} of ${items.length} index writes failed: ${JSON.stringify(failed[0])}`,
    );
  }
}
