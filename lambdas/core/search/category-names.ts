import type { AiFields } from '#contract/ai-fields';

type Category = NonNullable<AiFields['product_category']>;

/** What else people call a category, or look for on the same shelf. */
const ALSO_CALLED = new Map<string, string>(
  Object.entries({
    't-shirt': 'tee tshirt',
    'tank-top': 'vest singlet',
    sweater: 'jumper pullover',
    sweatshirt: 'hoodie',
    hoodie: 'sweatshirt hoody',
    jacket: 'coat',
    blazer: 'jacket',
    pants: 'trousers',
    swimwear: 'swimsuit',
    sleepwear: 'pajamas pyjamas',
    shoes: 'footwear',
    jewelry: 'jewellery',
    eyewear: 'glasses',
    beauty: 'cosmetics',
  } satisfies Partial<Record<Category, string>>),
);

export function namesOfCategory(category: string | undefined): string[] {
  return category === undefined ? [] : [category, ALSO_CALLED.get(category) ?? ''];
}
