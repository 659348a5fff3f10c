import { expect, test } from '@jest/globals';
import { presentReading, readQuery } from '#core/features/search/read-query';

/** What the model is asked, then each thing that is ruled out. */
function read(text: string) {
  const { sought, negations } = readQuery(text);
  return [sought.meant, ...negations.flatMap(({ things }) => things.map(({ meant }) => meant))];
}

test.each([
  ['jacket not blue', 'jacket', 'blue'],
  ['not blue jackets', 'jackets', 'blue'],
  ['jackets that are not blue or red', 'jackets', 'blue', 'red'],
  ['jacket, but not blue and not red', 'jacket', 'blue', 'red'],
  ['jacket -blue -"faux fur"', 'jacket', 'blue', 'faux fur'],
  ['jacket with no hood', 'jacket', 'hood'],
  ['jacket without blue stripes', 'jacket', 'blue stripes'],
  ['beach without people at sunset', 'beach at sunset', 'people'],
  ['A dog runs along a beach without people.', 'A dog runs along a beach', 'people.'],
  ['jacket not blue, red or green', 'jacket', 'blue', 'red', 'green'],
  ['not leather jackets', 'jackets', 'leather'],
  ['jacket not white background', 'jacket', 'white background'],
  ['jacket no hood', 'jacket', 'hood'],
  ['nicht blau', '', 'blue'],
  ['veste pas bleue', 'jacket', 'blue'],
  ['不要蓝色夹克', 'jacket', 'blue'],
  ['-blue', '', 'blue'],
  ['MH01 -black', 'MH01', 'black'],
  ['Jacke nicht blau', 'jacket', 'blue'],
  ['青以外のジャケット', 'jacket', 'blue'],
  ['不是蓝色的夹克', 'jacket', 'blue'],
])('%j rules something out', (text, ...expected) => {
  expect(read(text)).toEqual(expected);
});

test.each([
  'MH01-XS-Gray',
  'spring - summer',
  'Chanel no 5',
  'no smoking sign',
  'do not disturb',
  'not for sale',
  'forget me not',
  'forget me not flowers',
  'woman not looking at camera',
  'a no smoking sign',
  'black no show socks',
  'Comic Sans poster',
  'Pas de Calais',
  'logo -white v2.png',
  '余白なし',
  '南非人',
  'Sin City',
  '无人机',
  'A man who is not wearing a shirt climbs a rock',
  'A boy jumps into a lake without a shirt',
  'a dog with no tail runs in the dirt',
  'A man without a shirt.',
])('%j is only text', (text) => {
  expect(read(text)).toEqual([text]);
});

test.each([
  ['rote Jacke', 'red jacket'],
  ['grünes T-Shirt', 'green t-shirt'],
  ['eine kurze Hose in Weiß', 'white shorts'],
  ['rote Hose', 'red pants'],
  ['schwarz', 'black'],
  ['Rock', 'Rock'],
  ['Braun', 'Braun'],
  ['orange roses', 'orange roses'],
  ['sweat à capuche noir', 'black hoodie'],
  ['robe rose', 'pink dress'],
  ['camiseta sin mangas azul', 'blue tank top'],
  ['赤いジャケット', 'red jacket'],
  ['黒のTシャツ', 'black t-shirt'],
  ['粉红色连衣裙', 'pink dress'],
  ['"rote Jacke"', 'rote Jacke'],
  ['schwarze Katze', 'schwarze Katze'],
  ['garden hose', 'garden hose'],
  ['rock', 'rock'],
  ['rose', 'rose'],
  ['青岛', '青岛'],
])('%j is put to the model as %j', (text, meant) => {
  expect(read(text)).toEqual([meant]);
});

test('each part of a reading gives the query in which it no longer applies', () => {
  const { english, excluded } = presentReading(readQuery('Jacke nicht blau -Leder'));
  expect(excluded).toEqual([
    { text: 'blau', query_without: 'Jacke -Leder' },
    { text: 'Leder', query_without: 'Jacke nicht blau' },
  ]);
  expect(english.text).toBe('jacket');
  expect(presentReading(readQuery(english.query_without))).toMatchObject({
    english: null,
    excluded: [{ text: 'blau' }, { text: 'Leder' }],
  });
});

test('a query may rule out ten things', () => {
  const ruling = (count: number) => `jacket${' -hood'.repeat(count)}`;
  expect(read(ruling(10))).toHaveLength(11);
  expect(() => readQuery(ruling(11))).toThrow(/10 things/);
});
