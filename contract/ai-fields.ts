export const GARMENTS = [
  't-shirt',
  'polo-shirt',
  'shirt',
  'blouse',
  'tank-top',
  'sweater',
  'sweatshirt',
  'hoodie',
  'jacket',
  'blazer',
  'dress',
  'skirt',
  'pants',
  'shorts',
  'bodysuit',
  'underwear',
  'swimwear',
  'sleepwear',
  'socks',
] as const;

export const ACCESSORIES = [
  'shoes',
  'hat',
  'scarf',
  'gloves',
  'belt',
  'bag',
  'watch',
  'jewelry',
  'eyewear',
] as const;

const OTHER_GOODS = [
  'beauty',
  'health',
  'sports-equipment',
  'electronics',
  'appliances',
  'furniture',
  'home-decor',
  'home-textiles',
  'kitchenware',
  'tools',
  'garden',
  'toys',
  'baby-gear',
  'pet-supplies',
  'books',
  'stationery',
  'musical-instruments',
  'automotive',
  'food',
  'drinks',
] as const;

/** The values that a model may give each field, on either back end. */
export const AI_FIELD_VALUES = {
  shot_type: ['close-up', 'medium-shot', 'wide-shot', 'portrait', 'landscape'],
  usage_type: ['editorial', 'commercial', 'personal', 'educational'],
  content_type: ['photo', 'illustration', '3d-render', 'screenshot', 'diagram'],
  /** What the image was made to do. */
  media_intent: ['product-listing', 'lifestyle', 'promotional', 'informational', 'decorative'],
  /** The age group that a product is made for. */
  target_audience: ['babies', 'children', 'adults'],
  /** Who a product is made for; never a guess about a person in the picture. */
  target_gender: ['women', 'men', 'unisex'],
  /** The product that the image presents, if it presents one. */
  product_category: [...GARMENTS, ...ACCESSORIES, ...OTHER_GOODS],
} as const;

export type AiField = keyof typeof AI_FIELD_VALUES;

/** A field that the model cannot tell is left out. */
export type AiFields = { [Field in AiField]?: (typeof AI_FIELD_VALUES)[Field][number] };

export const AI_FIELDS = Object.keys(AI_FIELD_VALUES) as AiField[];
