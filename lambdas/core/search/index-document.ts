import { NO_DOMAIN } from '#contract/filter-values';
import { metadataOf, type VerifiedAsset } from '../assets/asset-record';
import { KEYWORD_FIELDS, type IndexDocument, type KeywordField } from '../ports/search-index';
import { foldCase, wordsOf } from './words';

/** A value as the index holds it. A domain keeps its case, because permissions name it exactly. */
export function keyword(field: KeywordField, value: string): string {
  return field === 'domain' ? value : foldCase(value);
}

function leavesOf(value: unknown): string[] {
  if (typeof value === 'string' || typeof value === 'number') return [String(value)];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(leavesOf) : [];
}

export function indexDocument(asset: VerifiedAsset, vector?: Float32Array): IndexDocument {
  const { workspace, id, file, picture } = asset;
  const { width, height, mime } = picture;
  const values = { ...metadataOf(asset), mime, domain: asset.typed.domain ?? NO_DOMAIN };

  const keywords: IndexDocument['keywords'] = {};
  for (const field of KEYWORD_FIELDS) {
    const value = values[field];
    if (value !== undefined) keywords[field] = keyword(field, value);
  }
  const texts = leavesOf([
    file.filename,
    file.path,
    values.description,
    values.product_category,
    values.product_sku,
    values.product_variant,
    values.product_data,
    asset.typed.domain,
  ]);
  const numbers = { width, height, aspect_ratio: width / height };
  return { workspace, id, keywords, numbers, words: [...new Set(texts.flatMap(wordsOf))], vector };
}
