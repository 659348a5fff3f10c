import type { FieldQuestion, Question } from './question';

const forSale = (...goods: string[]) => goods.map((good) => `a product photo of ${good}`);

/** The same goods for each gender, so that the kind of garment favours neither. */
const madeFor = (whose: string) =>
  forSale(
    ...['clothing', 'tops', 'jackets', 'pants', 'shorts', 'shoes', 'accessories'].map(
      (goods) => `${whose} ${goods}`,
    ),
  );

const CATEGORY_CAPTIONS: FieldQuestion<'product_category'>['answers'] = {
  't-shirt': forSale('a short-sleeved t-shirt', 'a long-sleeved t-shirt'),
  'polo-shirt': forSale('a polo shirt'),
  shirt: forSale('a button-up shirt with a collar', 'a button-down shirt'),
  blouse: forSale('a blouse'),
  'tank-top': forSale('a tank top', 'a camisole', 'a sleeveless shirt'),
  sweater: forSale('a knitted sweater', 'a cardigan'),
  sweatshirt: forSale('a sweatshirt', 'a crew neck sweatshirt'),
  hoodie: forSale('a hoodie', 'a hooded top', 'a zip-up hoodie'),
  jacket: forSale(
    'a jacket',
    'a coat',
    'a windbreaker',
    'a zip-up sports jacket',
    'a half-zip running jacket',
  ),
  blazer: forSale('a blazer', 'a suit'),
  dress: forSale('a dress'),
  skirt: forSale('a skirt'),
  pants: forSale('pants', 'jeans', 'leggings', 'sweatpants'),
  shorts: forSale('shorts', 'denim shorts'),
  bodysuit: forSale('a bodysuit', 'a baby onesie'),
  underwear: forSale('underpants', 'a bra'),
  swimwear: forSale('a swimsuit'),
  sleepwear: forSale('a pajama set', 'a bathrobe'),
  socks: forSale('socks'),
  shoes: forSale('shoes', 'sneakers', 'boots', 'sandals'),
  hat: forSale('a hat', 'a cap', 'a beanie'),
  scarf: forSale('a scarf'),
  gloves: forSale('gloves'),
  belt: forSale('a leather belt'),
  bag: forSale('a handbag', 'a backpack', 'a duffel bag', 'a suitcase', 'a wallet'),
  watch: forSale('a wristwatch'),
  jewelry: forSale('a necklace', 'a ring', 'earrings'),
  eyewear: forSale('glasses'),
  beauty: forSale('makeup', 'a skin care cream', 'perfume'),
  health: forSale('vitamins or medicine'),
  'sports-equipment': forSale(
    'fitness equipment',
    'yoga equipment',
    'a ball',
    'a racket',
    'a bicycle',
    'a tent',
  ),
  electronics: forSale('a phone', 'a laptop', 'headphones', 'a camera', 'a television'),
  appliances: forSale('a kitchen appliance', 'a washing machine', 'a vacuum cleaner'),
  furniture: forSale('a chair', 'a table', 'a sofa', 'a cabinet', 'a bed'),
  'home-decor': forSale('a lamp', 'a vase', 'a candle'),
  'home-textiles': forSale('bedding', 'towels', 'a cushion', 'a rug'),
  kitchenware: forSale('cookware', 'tableware', 'a mug', 'a water bottle'),
  tools: forSale('a power tool', 'hand tools'),
  garden: forSale('a potted plant', 'garden equipment'),
  toys: forSale('a toy', 'a board game'),
  'baby-gear': forSale('a stroller'),
  'pet-supplies': forSale('pet supplies'),
  books: forSale('a book'),
  stationery: forSale('stationery'),
  'musical-instruments': forSale('a musical instrument'),
  automotive: forSale('a car', 'car parts'),
  food: forSale('packaged food', 'fresh food'),
  drinks: forSale('a bottled drink', 'coffee or tea'),
};

export const PRODUCT_CATEGORY: FieldQuestion<'product_category'> = {
  confidence: 0.3,
  answers: CATEGORY_CAPTIONS,
};

/** Nearly everyone in a photo wears something, and that does not make it a picture of a product. */
export const SHOWS_PRODUCT: Question<'product'> = {
  confidence: 0.95,
  answers: {
    product: [
      ...Object.values(CATEGORY_CAPTIONS).flat(),
      'a photo of a model wearing clothes',
      'a photo of second-hand clothes',
    ],
  },
  otherwise: [
    'a photo of people',
    'a photo of a child',
    'a photo of an animal',
    'a photo of a dog',
    'an action photo of a sport',
    'a photo of a street',
    'a photo of a landscape',
    'a photo of the night sky',
    'an aerial photo',
    'a photo of a page of text',
    'a candid photo of everyday life',
    'people enjoying an activity outdoors',
    'a family snapshot',
    'a snapshot of my pet',
    'a holiday snapshot',
    'a snapshot of friends',
    'a news photo',
    'a documentary street photo',
    'a portrait of a person looking at the camera',
    'a scenic view of nature',
    'a desktop wallpaper',
    'a ray traced rendering of simple shapes',
    'a scene rendered in a 3d game engine',
    'a 3d cartoon character',
  ],
};

const FOR_BABIES = forSale('baby clothing', 'a baby onesie', 'a baby toy', 'a stroller');
const FOR_CHILDREN = forSale("girls' clothing", "boys' clothing", "children's shoes", 'a toy');

export const TARGET_GENDER: FieldQuestion<'target_gender'> = {
  confidence: 0.8,
  answers: {
    women: madeFor("women's"),
    men: madeFor("men's"),
    unisex: forSale('unisex clothing', 'a unisex accessory'),
  },
  otherwise: [...FOR_BABIES, ...FOR_CHILDREN],
};

export const TARGET_AUDIENCE: FieldQuestion<'target_audience'> = {
  confidence: 0.7,
  answers: {
    babies: FOR_BABIES,
    children: FOR_CHILDREN,
    adults: [...madeFor("women's"), ...madeFor("men's")],
  },
};
