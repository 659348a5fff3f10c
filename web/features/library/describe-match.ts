import type { SearchedField } from '#contract/match';
import type { Match } from '#sdk/types';

const FIELD_NAMES: Record<SearchedField, string> = {
  product_sku: 'SKU',
  filename: 'File name',
  path: 'Folder',
  title: 'Title',
  product_variant: 'Variant',
  product_data: 'Product data',
  image_text: 'Text in image',
  tags: 'Tags',
  description: 'Description',
  alt_text: 'Alt text',
  product_category: 'Category',
  palette: 'Color',
  copyright: 'Copyright',
  domain: 'Domain',
};

/** In brief, and in full. */
export function describeMatch({ how, field, words }: Match): [brief: string, full: string] {
  if (field === null) {
    return how === 'appearance'
      ? ['Looks alike', 'Looks like your picture']
      : ['Visual', 'Shows what you described'];
  }
  const name = FIELD_NAMES[field];
  if (how === 'words') return [name, `${name}: ${words.join(', ')}`];
  const text = `${name}, ${how === 'exact' ? 'exactly' : 'in part'}`;
  return [text, text];
}
