import pLimit from 'p-limit';
import { UNANSWERABLE } from './catalogue-queries';
import { labelled, pathsOf } from './rig/data-sets';
import { percentTrue, report } from './rig/report';
import { withServer } from './rig/server';

/** What a person types for each label of the clothing set. */
const NAMES: Record<string, string> = {
  Blazer: 'blazer',
  Blouse: 'blouse',
  Body: 'baby bodysuit',
  Dress: 'dress',
  Hat: 'hat',
  Hoodie: 'hoodie',
  Longsleeve: 'long-sleeved top',
  Outwear: 'jacket',
  Pants: 'pants',
  Polo: 'polo shirt',
  Shirt: 'shirt',
  Shoes: 'shoes',
  Shorts: 'shorts',
  Skirt: 'skirt',
  'T-Shirt': 't-shirt',
  Top: 'camisole',
  Undershirt: 'tank top',
};

/** Model-labelled: the garments of one plain colour, by their rows in the set, from 0. */
// prettier-ignore
const ROWS_OF_COLOUR = {
  black: [32, 35, 42, 49, 67, 79, 87, 104, 112, 115, 117, 125, 136, 138, 140, 145, 155, 159],
  blue: [2, 22, 33, 34, 41, 55, 58, 59, 62, 75, 82, 84, 85, 124, 126, 139, 146],
  brown: [5, 70, 72, 91, 110, 118],
  gray: [0, 3, 6, 39, 46, 52, 60, 65, 69, 74, 81, 96, 109, 114, 120, 121, 143, 166],
  green: [44, 51, 54, 66, 89, 128],
  orange: [130, 165],
  pink: [20, 38, 45, 71, 77, 78, 86, 98, 111, 113],
  red: [53, 73, 97, 127, 144],
  white: [1, 11, 14, 15, 18, 21, 26, 28, 36, 43, 76, 92, 94, 102, 142],
  yellow: [105, 147, 164],
};

/** What the line between real and weaker matches hides, on photos that it was not set on. */
export async function cutOff(): Promise<void> {
  const photos = labelled('clothing', 'label');
  await withServer('off', async (server) => {
    const ids = await server.upload(pathsOf(photos));
    await server.settle();
    const inTurn = pLimit(1);
    async function rowsFor(q: string): Promise<number[]> {
      const { results } = await server.client.images.search({ q, top_k: 100 });
      return results.map(({ id }) => ids.indexOf(id));
    }

    const byKind = await inTurn.map(Object.values(NAMES), rowsFor);
    const short = byKind.filter(({ length }) => length < 5).length;
    report(`Of ${byKind.length} kinds of garment, with under five results`, short, '', {
      atMost: 0,
    });

    const coloured = Object.entries(ROWS_OF_COLOUR).flatMap(([colour, rows]) =>
      rows.map((row) => ({ row, q: `${colour} ${NAMES[photos[row]?.label ?? ''] ?? ''}` })),
    );
    const shown = await inTurn.map(coloured, async ({ row, q }) =>
      (await rowsFor(q)).includes(row),
    );
    report(`Of ${shown.length} garments, shown for their colour and kind`, percentTrue(shown), '%');

    const empty = await inTurn.map(UNANSWERABLE, async (q) => (await rowsFor(q)).length === 0);
    report(`Of ${empty.length} queries without an answer, empty`, percentTrue(empty), '%');
  });
}
