import {
  KEYWORD_FIELDS,
  NUMBER_FIELDS,
  ORDER_FIELDS,
  type IndexDocument,
} from '#core/ports/search-index';
import { VECTOR_DIMENSIONS } from '../vector-dimensions';

/** An index's name is lower case, and cannot hold the colon or slash of a model's id. */
export function indexName(embeddingModel: string): string {
  return `assets-${embeddingModel.toLowerCase().replace(/[^a-z0-9]+/g, '-')}`;
}

function ofType(type: string, fields: readonly string[]): object {
  return Object.fromEntries(fields.map((field) => [field, { type }]));
}

export const INDEX_SCHEMA: object = {
  settings: {
    index: { knn: true },
    // The words arrive split and folded. Porter's is the stemmer of the one-machine index too.
    analysis: {
      analyzer: { stems: { type: 'custom', tokenizer: 'whitespace', filter: ['porter_stem'] } },
    },
  },
  mappings: {
    dynamic: 'strict',
    properties: {
      ...ofType('keyword', ['workspace', ...ORDER_FIELDS, ...KEYWORD_FIELDS]),
      ...ofType('double', NUMBER_FIELDS),
      words: { type: 'text', analyzer: 'stems' },
      // NextGen refuses a mapping that names an engine, and its default space is Euclidean.
      vector: { type: 'knn_vector', dimension: VECTOR_DIMENSIONS, space_type: 'cosinesimil' },
    },
  },
};

/** With the workspace in it, no workspace can replace or delete another's document. */
export function documentId({ workspace, id }: { workspace: string; id: string }): string {
  return `${workspace}:${id}`;
}

export function assetIdOf(documentId: string): string {
  return documentId.slice(documentId.indexOf(':') + 1);
}

export function sourceOf({
  workspace,
  id,
  keywords,
  numbers,
  orders,
  words,
  vector,
}: IndexDocument): object {
  return {
    workspace,
    id,
    ...keywords,
    ...numbers,
    ...orders,
    words: words.join(' '),
    vector: vector && [...vector],
  };
}
