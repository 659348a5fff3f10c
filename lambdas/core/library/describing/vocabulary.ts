// The words by which a model's sentence is read. All are in lower case.

const setOf = (...lines: string[]): ReadonlySet<string> => new Set(lines.join(' ').split(' '));

export const DETERMINERS = setOf(
  'a an the this these its his her their some several many two three four five six another other',
);

/** Each starts a phrase, before which a sentence can end. */
export const LINKS = setOf(
  'about above across against along alongside among and around as at atop before behind below',
  'beneath beside between but by down during for from in inside into like near of off on onto or',
  'outside over past that through to toward towards under underneath where which while who with',
  'within without',
);

/** They say nothing without what follows them. */
export const LEADING_ON = setOf(
  'is are was be being has have having it there says saying reads reading shows showing holds',
  'holding wears wearing carries carrying displays displaying features featuring depicts',
  'depicting contains containing includes including bearing using looks looking written made',
  'drawn show used all each shown seen next close laid facing front middle center centre pair bunch group part piece set couple variety photo photograph picture',
  'image view close-up closeup portrait possibly likely also named called titled entitled labeled',
);

export const POSES = setOf(
  'is are sits stands lies lays rests hangs walks runs flies sitting standing lying resting hanging',
);

/** What a brand comes before. */
export const GOODS = setOf(
  'logo logos brand symbol emblem store products shoe shoes sneaker sneakers trainers boots',
  'sandals jeans shorts pants trousers leggings socks gloves shirt t-shirt sweatshirt hoodie',
  'jacket cap bag backpack clothing clothes glasses sunglasses watch headphones earbuds laptop',
  'computer keyboard phone smartphone tablet camera lens car cars truck cans bottles bricks building',
);

export const COLOURS = setOf(
  'black white gray grey silver gold red orange yellow green blue purple pink brown beige',
);

/** Capitals that name nothing in particular. */
export const ORDINARY_CAPITALS = setOf(
  'i tv tvs pc cd dvd dj suv atv rv bmx atm usb led lcd gps id qr 2d 3d ui api url pdf html sql',
  'christmas halloween easter earth moon frisbee labrador dalmatian rottweiler chihuahua',
  't-shirt t-shirts v-neck',
);

/** A name just before one of these is part of an ordinary noun: a German shepherd, French fries. */
export const NAMED_SORTS = setOf(
  'shepherd retriever terrier collie spaniel bulldog husky dane fries wheel',
);

/** What a thing is, by the last word of its name. */
export const KINDS: ReadonlyMap<string, string> = new Map([
  ...Object.entries({ iphone: 'phone', ipad: 'tablet', macbook: 'laptop', imac: 'computer' }),
  ...[...setOf('tower bridge building cathedral museum station park street river lake beach')].map(
    (kind) => [kind, kind] as const,
  ),
]);

/** Names that models write in lower case or first in a sentence. A hyphen stands for a space too. */
export const WELL_KNOWN = setOf(
  'nike adidas reebok asics fila levi levis gucci prada chanel dior versace armani burberry zara',
  'uniqlo lacoste patagonia lululemon rolex casio seiko crocs timberland under-armour north-face',
  'new-balance louis-vuitton calvin-klein ralph-lauren tommy-hilfiger ray-ban iphone ipad macbook',
  'imac airpods samsung sony nikon nokia huawei lenovo microsoft google facebook instagram twitter',
  'youtube github paypal shopify linux ubuntu nintendo playstation xbox minecraft lego ikea disney',
  'pepsi coca-cola starbucks mcdonald mcdonalds heineken budweiser toyota honda nissan tesla bmw',
  'audi mercedes volkswagen porsche ferrari chevrolet yamaha boeing nasa batman superman spiderman',
  'spider-man pokemon mickey-mouse minnie-mouse hello-kitty harry-potter star-wars einstein paris',
  'london berlin tokyo rome new-york san-francisco eiffel-tower john james michael peter tom mary',
  'emma anna maria',
);

/** Ordinary words, but for when they come before goods. */
export const ALSO_BRANDS = setOf(
  'apple puma converse vans jordan champion supreme gap columbia canon dell amazon ford jaguar',
);
