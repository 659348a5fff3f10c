/** The values that a model may give each field, on either back end. */
export const AI_FIELD_VALUES = {
  shot_type: ['close-up', 'medium-shot', 'wide-shot', 'portrait', 'landscape'],
  usage_type: ['editorial', 'commercial', 'personal', 'educational'],
  content_type: ['photo', 'illustration', '3d-render', 'screenshot', 'diagram'],
  media_intent: ['product-listing', 'lifestyle', 'promotional', 'informational', 'decorative'],
  target_audience: ['babies', 'children', 'teens', 'adults'],
  /** Who a product is made for; never a guess about a person in the picture. */
  target_gender: ['women', 'men', 'unisex'],
  product_category: ['t-shirt', 'hoodie', 'jacket', 'pants', 'shorts', 'dress', 'shoes', 'bag'],
} as const;

export type AiField = keyof typeof AI_FIELD_VALUES;

/** A field that the model cannot tell is left out. */
export type AiFields = { [Field in AiField]?: (typeof AI_FIELD_VALUES)[Field][number] };

export const AI_FIELDS = Object.keys(AI_FIELD_VALUES) as AiField[];
