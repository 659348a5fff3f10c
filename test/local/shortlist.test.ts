import { expect, test } from '@jest/globals';
import { BLOCK } from '#local/search/vectors/kernels';
import { shortlist } from '#local/search/vectors/shortlist';

const SIZE = 50_003;
const COUNT = 3200;

function pick(guessAt: (position: number) => number, passes = (position: number) => position >= 0) {
  const guesses = new Float32Array(BLOCK);
  function guess(first: number, least: number) {
    guesses.forEach((_, lane) => (guesses[lane] = guessAt(first + lane)));
    return guesses.reduce((bits, value, lane) => bits | (Number(value >= least) << lane), 0);
  }
  return shortlist({ size: SIZE, guesses, guess }, COUNT, passes);
}

const scattered = (position: number) => (position * 7919) % SIZE;

test('about as many as asked for are picked, from those that exist and pass', () => {
  const picked = pick(scattered, (position) => position % 2 === 1);
  expect(picked.length / COUNT).toBeCloseTo(1, 1);
  expect(picked.filter((position) => position >= SIZE || position % 2 === 0)).toEqual([]);
  expect(Math.min(...picked.map(scattered))).toBeGreaterThan(SIZE - 2.2 * COUNT);
});

test('thousands of copies with a high guess leave room for the rest', () => {
  const picked = pick((position) => (position < 2 * COUNT ? SIZE : scattered(position)));
  expect(picked.filter((position) => position >= 2 * COUNT).length).toBeGreaterThan(0.8 * COUNT);
});

test('a sample that holds only the best does not shorten the list', () => {
  const isSampled = (position: number) => position % (10 * BLOCK) < BLOCK;
  const picked = pick((position) => scattered(position) + (isSampled(position) ? SIZE : 0));
  expect(picked).toHaveLength(COUNT);
});
