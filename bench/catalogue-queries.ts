import type { Shot } from './rig/data-sets';

/** What a person types for each of the catalogue's shelves. The first name is used with a colour. */
const NAMES_OF_SHELF: Record<string, string[]> = {
  'Hoodies & Sweatshirts': ['hoodie', 'hoodies', 'sweatshirt', 'a man wearing a hoodie'],
  Jackets: ['jacket', 'jackets', 'a zip-up jacket', 'windbreaker'],
  Tees: ['t-shirt', 'tee', 't shirts', 'a man in a short-sleeved shirt'],
  Tanks: ['tank top', 'sleeveless top', 'a man wearing a tank top'],
  Pants: ['pants', 'trousers', 'sweatpants', 'long pants for the gym'],
  Shorts: ['shorts', 'running shorts', 'a pair of athletic shorts'],
  Bags: ['bag', 'backpack', 'duffle bag', 'messenger bag'],
  Watches: ['watch', 'watches', 'digital watch', 'a wristwatch with a black strap'],
  'Fitness Equipment': ['exercise ball', 'jump rope', 'water bottle', 'foam roller', 'yoga block'],
};

/** Things that a clothing shop lacks. */
const LACKED = `giraffe, tractor, elephant, pizza, airplane, waterfall, piano, lighthouse, sushi,
  volcano, kitten, bicycle, castle, sunflower, submarine, telescope, penguin, fire truck, sofa,
  birthday cake, laptop, violin, cactus, steam train, coffee machine, sailboat, horse, skyscraper,
  banana, chess board, snowman, helicopter, butterfly, lawn mower, traffic light, dinosaur, bridge,
  red sports car, blue whale, green apple, black cat, yellow taxi, white horse, a bowl of soup,
  a dog running on the beach, children playing in the snow, a city skyline at night,
  a tractor ploughing a field, two giraffes eating leaves from a tree, a plate of spaghetti`;

export const UNANSWERABLE = LACKED.split(/,\s+/);

export interface Question {
  q: string;
  isAnswer: (shot: Shot) => boolean;
}

export type ColourQuestion = Question & Pick<Shot, 'colour' | 'shelf'>;

export function shelfQuestions(shots: Shot[]): Question[] {
  const shelves = new Set(shots.map(({ shelf }) => shelf));
  return [...shelves].flatMap((shelf) =>
    (NAMES_OF_SHELF[shelf] ?? []).map((q) => ({
      q,
      isAnswer: (shot: Shot) => shot.shelf === shelf,
    })),
  );
}

/** One for each colour of each shelf that the shots have. */
export function colourQuestions(shots: Shot[]): ColourQuestion[] {
  const questions = new Map<string, ColourQuestion>();
  for (const { colour, shelf } of shots) {
    const [name] = NAMES_OF_SHELF[shelf] ?? [];
    if (!colour || !name || shelf === 'Fitness Equipment') continue;
    const q = `${colour} ${name}`;
    questions.set(q, {
      q,
      colour,
      shelf,
      isAnswer: (shot) => shot.colour === colour && shot.shelf === shelf,
    });
  }
  return [...questions.values()];
}
