import { expect, test } from '@jest/globals';
import { tidySentence } from '#local/models/tidy-sentence';

test.each([
  [' a dog on a beach', 'A dog on a beach.'],
  ['A dog runs. The sky is blue.', 'A dog runs.'],
  ['A dog runs\n\nIt is brown', 'A dog runs.'],
  ['Mr. Lee at St. Ives with a 2.5 m kite.', 'Mr. Lee at St. Ives with a 2.5 m kite.'],
  ['In this image we can see a dog.', 'A dog.'],
  ['**Caption:** "A dog on a beach."', 'A dog on a beach.'],
  ['A sign that says "Stop."', 'A sign that says "Stop."'],
  ['A sign that says "Stop. Look both ways" by a road.', 'A sign that says "Stop."'],
  [' ... ', undefined],
  ['', undefined],
])('tidies %j', (answer, sentence) => {
  expect(tidySentence(answer)).toBe(sentence);
});

test.each([
  ['A dog on a beach, and a man holding a', 'A dog on a beach.'],
  ['A sign that says "Open, come in and', 'A sign that says "Open, come".'],
  ['A dog runs. A man holds a', 'A dog runs.'],
  ['A very very', undefined],
])('drops the unfinished end of %j', (answer, sentence) => {
  expect(tidySentence(answer, { cutOff: true })).toBe(sentence);
});

test('shortens an endless sentence at a clause', () => {
  const sentence = tidySentence('a dog, '.repeat(200));
  expect(sentence).toMatch(/^A dog(, a dog)+\.$/);
  expect(sentence?.length).toBeLessThanOrEqual(300);
});
