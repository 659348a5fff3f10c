import type { AiFields } from '#contract/ai-fields';

type Category = NonNullable<AiFields['product_category']>;

/**
 * The data sets' garment labels, in our terms. The catalogue's are the last part of its `category`
 * column. A label has more than one right answer only where it covers several garments.
 */
const CATEGORIES_OF_LABEL: Record<string, readonly Category[]> = {
  'Hoodies & Sweatshirts': ['hoodie', 'sweatshirt'],
  Jackets: ['jacket'],
  Tees: ['t-shirt'],
  Tanks: ['tank-top'],
  Pants: ['pants'],
  Shorts: ['shorts'],
  Blazer: ['blazer'],
  Blouse: ['blouse'],
  Body: ['bodysuit'],
  Dress: ['dress'],
  Hat: ['hat'],
  Hoodie: ['hoodie'],
  Longsleeve: ['t-shirt', 'sweater', 'sweatshirt'],
  Outwear: ['jacket'],
  Polo: ['polo-shirt'],
  Shirt: ['shirt'],
  Shoes: ['shoes'],
  Skirt: ['skirt'],
  'T-Shirt': ['t-shirt'],
  Top: ['tank-top'],
  Undershirt: ['tank-top'],
};

/**
 * The categories that are right for the catalogue's `category` or the clothing set's `label`, or
 * nothing for the catalogue's gear, which is not a garment.
 */
export function rightCategories(label: string): readonly Category[] | undefined {
  if (label.startsWith('Gear/')) return undefined;
  const categories = CATEGORIES_OF_LABEL[label.slice(label.lastIndexOf('/') + 1)];
  if (!categories) throw new Error(`The label '${label}' has no category`);
  return categories;
}
