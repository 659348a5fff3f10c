import { log } from '#core/base/log';
import { TERM_FIELDS, type IndexDocument } from '#core/base/ports/search-index';
import { VECTOR_DIMENSIONS } from '../vector-dimensions';
import { deleteIndex, replaceIndex } from './create-index';
import { insist, type Collection } from './insist';
import { OpenSearchIndex } from './opensearch-index';

/** Takes a model's place in the name of the index that holds the probes. */
export const PROBE = 'probe';

const AIM = 'answer a filtered vector search';

const vectorOf = (slope: number): Float32Array =>
  Float32Array.from({ length: VECTOR_DIMENSIONS }, (_, at) => [1, slope][at] ?? 0);

function probe(name: string, slope: number): IndexDocument {
  const terms = Object.fromEntries(TERM_FIELDS.map((field) => [field, [name]]));
  return {
    workspace: name,
    id: name,
    keywords: {},
    lists: {},
    numbers: {},
    orders: {},
    terms,
    vector: vectorOf(slope),
  } as IndexDocument;
}

async function nearestIn(index: OpenSearchIndex, workspace: string): Promise<string | undefined> {
  const [nearest] = await index.nearest({ workspace, keywords: {}, ranges: {} }, vectorOf(0), 1);
  return nearest?.id;
}

/**
 * The collection chooses the engine, and not every engine can filter. The far probe is found only
 * if the filter applies before the neighbours are picked. The probes have an index of their own, so
 * a failure leaves the library's as it was.
 */
export async function proveFilteredSearch(collection: Collection): Promise<void> {
  const index = new OpenSearchIndex(collection.endpoint, PROBE);
  try {
    await replaceIndex(collection, PROBE);
    await insist(collection, 'store a vector', async () => {
      await index.put([probe('near', 0), probe('far', 1)]);
      return true;
    });
    // A write shows only after the next refresh, which cannot be asked for.
    await insist(
      collection,
      AIM,
      async () =>
        (await nearestIn(index, 'near')) === 'near' && (await nearestIn(index, 'far')) === 'far',
    );
  } finally {
    await deleteIndex(collection, PROBE).catch((error: unknown) =>
      log.warn('The probes stay until the next deployment', { error }),
    );
  }
}

/** An engine that cannot filter refuses the query, however empty the index. */
export function assertTakesFilters(collection: Collection, model: string): Promise<void> {
  const index = new OpenSearchIndex(collection.endpoint, model);
  return insist(collection, AIM, async () => (await nearestIn(index, PROBE)) === undefined);
}
