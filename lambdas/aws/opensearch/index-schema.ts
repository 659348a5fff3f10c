import {
  KEYWORD_FIELDS,
  LIST_FIELDS,
  NUMBER_FIELDS,
  ORDER_FIELDS,
  TERM_FIELDS,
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
  settings: { index: { knn: true } },
  mappings: {
    dynamic: 'strict',
    properties: {
      ...ofType('keyword', ['workspace', ...ORDER_FIELDS, ...KEYWORD_FIELDS, ...LIST_FIELDS]),
      ...ofType('keyword', TERM_FIELDS),
      ...ofType('double', NUMBER_FIELDS),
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
  lists,
  numbers,
  orders,
  terms,
  vector,
}: IndexDocument): object {
  return {
    workspace,
    id,
    ...keywords,
    ...lists,
    ...numbers,
    ...orders,
    ...terms,
    vector: vector && [...vector],
  };
}
