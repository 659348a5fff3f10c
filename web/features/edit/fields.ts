import { AI_FIELD_VALUES } from '#contract/ai-fields';
import {
  MAX_DESCRIPTION_LENGTH,
  MAX_IMAGE_TEXT_LENGTH,
  MAX_LABEL_LENGTH,
  MAX_LINE_LENGTH,
} from '#contract/limits';
import type { MetadataField } from '#contract/metadata';

export interface Field {
  label: string;
  kind: 'line' | 'paragraph' | 'tags' | 'choice' | 'number' | 'json' | 'date';
  maxLength?: number;
  /** All that a `choice` takes, or suggestions for a `line`. */
  options?: readonly string[];
  /** Neither a file nor a model ever gives it, so there is nothing to reset it to. */
  typedOnly?: boolean;
}

const choice = (label: string, options: readonly string[]): Field => ({
  label,
  kind: 'choice',
  options,
});

export const FIELDS: Record<MetadataField, Field> = {
  title: { label: 'Title', kind: 'line', maxLength: MAX_LINE_LENGTH },
  description: { label: 'Description', kind: 'paragraph', maxLength: MAX_DESCRIPTION_LENGTH },
  alt_text: { label: 'Alt Text', kind: 'paragraph', maxLength: MAX_LINE_LENGTH },
  tags: { label: 'Tags', kind: 'tags' },
  image_text: { label: 'Text in the Image', kind: 'paragraph', maxLength: MAX_IMAGE_TEXT_LENGTH },
  copyright: { label: 'Copyright', kind: 'line', maxLength: MAX_LINE_LENGTH },
  shot_type: choice('Shot Type', AI_FIELD_VALUES.shot_type),
  usage_type: choice('Usage Type', AI_FIELD_VALUES.usage_type),
  content_type: choice('Content Type', AI_FIELD_VALUES.content_type),
  media_intent: choice('Media Intent', AI_FIELD_VALUES.media_intent),
  target_audience: choice('Target Audience', AI_FIELD_VALUES.target_audience),
  target_gender: choice('Target Gender', AI_FIELD_VALUES.target_gender),
  product_category: {
    label: 'Product Category',
    kind: 'line',
    maxLength: MAX_LABEL_LENGTH,
    options: AI_FIELD_VALUES.product_category,
  },
  product_sku: { label: 'SKU', kind: 'line', maxLength: MAX_LABEL_LENGTH, typedOnly: true },
  product_variant: { label: 'Variant', kind: 'line', maxLength: MAX_LABEL_LENGTH, typedOnly: true },
  position: { label: 'Position', kind: 'number', typedOnly: true },
  product_data: { label: 'Product Data', kind: 'json', typedOnly: true },
  license_expires: { label: 'License Expiry', kind: 'date', typedOnly: true },
  domain: { label: 'Brand/Domain', kind: 'line', maxLength: MAX_LABEL_LENGTH, typedOnly: true },
};

export const FIELD_NAMES = Object.keys(FIELDS) as MetadataField[];

export function isField(name: string): name is MetadataField {
  return Object.hasOwn(FIELDS, name);
}
