import { COMMON_ASPECT_RATIOS, NO_DOMAIN } from '#contract/filter-values';
import { metadataOf, type VerifiedAsset } from '../assets/asset-record';
import { mainColors } from '../color/palette';
import { KEYWORD_FIELDS, type IndexDocument, type KeywordField } from '../ports/search-index';
import { termsOf } from './terms';
import { foldCase, wordsOf } from './words';

/** A value as the index holds it. A domain keeps its case, because permissions name it exactly. */
export function keyword(field: KeywordField, value: string): string {
  return field === 'domain' ? value : foldCase(value);
}

export const RATIO_TOLERANCE = 0.02;
const SORTED_NAME_LENGTH = 200;

function shapeOf(aspectRatio: number): string | undefined {
  return COMMON_ASPECT_RATIOS.find((shape) => {
    const [width, height] = shape.split(':');
    return Math.abs(aspectRatio / (Number(width) / Number(height)) - 1) <= RATIO_TOLERANCE;
  });
}

/** Numbers are padded, so that IMG_9 comes before IMG_10. The id settles ties. */
function ordersOf({ id, file }: VerifiedAsset): IndexDocument['orders'] {
  const padded = (text: string): string =>
    text.replace(/\d+/g, (digits) => digits.padStart(10, '0'));
  const name = Array.from(padded(wordsOf(file.filename).join('!'))).slice(0, SORTED_NAME_LENGTH);
  return { name_order: `${name.join('')} ${id}`, size_order: `${padded(String(file.size))} ${id}` };
}

export function indexDocument(asset: VerifiedAsset, vector?: Float32Array): IndexDocument {
  const { workspace, id, picture } = asset;
  const { width, height, mime } = picture;
  const numbers = { width, height, aspect_ratio: width / height };
  const domain = asset.typed.domain ?? NO_DOMAIN;
  const values = { ...metadataOf(asset), mime, domain, shape: shapeOf(numbers.aspect_ratio) };

  const keywords: IndexDocument['keywords'] = {};
  for (const field of KEYWORD_FIELDS) {
    const value = values[field];
    if (value !== undefined) keywords[field] = keyword(field, value);
  }
  const lists = { color: mainColors(picture.palette) };
  const terms = termsOf(asset, vector !== undefined);
  return { workspace, id, keywords, lists, numbers, orders: ordersOf(asset), terms, vector };
}
