import { expect, test } from '@jest/globals';
import { parseQuery } from '#core/features/search/query';
import { weigh } from '#core/features/search/weigh';

const LEAST = 0.33;

/** The real matches in order, then the weak ones in brackets. */
function ranked(text: string, images: Record<string, object>) {
  const evidence = Object.entries(images).map(([id, { by = [], ...known }]) => ({
    ...{ id, closeness: 0, wordsHeld: 0, colorFit: 0, foundBy: new Set(by) },
    ...known,
  }));
  const hits = weigh(evidence, parseQuery(text), LEAST);
  const scores = hits.map(({ score }) => score);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  return hits.map(({ id, weak }) => (weak ? `(${id})` : id));
}

test('the least bad image is no match', () => {
  expect(ranked('giraffe', { vest: { closeness: 0.2 } })).toEqual(['(vest)']);
});

test('a fair image is a match alone, and weak beside a far better one', () => {
  const fair = { closeness: 0.5 };
  expect(ranked('jacket', { fair })).toEqual(['fair']);
  expect(ranked('jacket', { fair, right: { closeness: 1 } })).toEqual(['right', '(fair)']);
});

test('the line is a little lower until there are five matches', () => {
  const [right, near] = [{ closeness: 1 }, { closeness: 0.6 }];
  expect(ranked('jacket', { right, near })).toEqual(['right', 'near']);
  const five = Object.fromEntries([...'abcde'].map((id) => [id, right]));
  expect(ranked('jacket', { ...five, near }).at(-1)).toBe('(near)');
});

test('a plainly right image stays a match, however close the best is', () => {
  const images = { right: { closeness: 1 }, perfect: { closeness: 2 } };
  expect(ranked('jacket', images)).toEqual(['perfect', 'right']);
});

test('the colour that is asked for lifts an image over a slightly closer one', () => {
  const images = {
    orange: { closeness: 0.9, wordsHeld: 1 },
    red: { closeness: 0.8, wordsHeld: 2, colorFit: 1 },
  };
  expect(ranked('red jacket', images)).toEqual(['red', 'orange']);
});

test("a sentence's words reorder only the runners-up", () => {
  const images = {
    closest: { closeness: 1 },
    second: { closeness: 0.99 },
    wordy: { closeness: 0.98, wordsHeld: 3 },
  };
  expect(ranked('a dog is running up a hill', images)).toEqual(['closest', 'wordy', 'second']);
});

test("a model's words do not displace the closest image, and a person's do", () => {
  const images = {
    closest: { closeness: 1 },
    tagged: { closeness: 0.9, wordsHeld: 2, by: ['all'] },
    named: { closeness: 0.5, wordsHeld: 2, by: ['all', 'given'] },
  };
  expect(ranked('dogs racing', images)).toEqual(['named', 'closest', 'tagged']);
});

test('what a code might mean counts for nothing', () => {
  expect(ranked('BLUE-42', { sky: { closeness: 1 } })).toEqual(['(sky)']);
});

test('an image that the model has not seen is found by most of the words', () => {
  const images = { most: { by: ['some'], wordsHeld: 2 }, one: { by: ['some'], wordsHeld: 1 } };
  expect(ranked('wool winter scarf', images)).toEqual(['most', '(one)']);
});
