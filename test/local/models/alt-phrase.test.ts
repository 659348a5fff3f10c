import { expect, test } from '@jest/globals';
import { altPhrase } from '#local/models/tags/alt-phrase';

test.each([
  [['animal', 'dog'], 'Photo that may show: dog'],
  [['children', 'child', 'people', 'ball'], 'Photo that may show: children and ball'],
  [['people', 'hugging'], 'Photo that may show: people and hugging'],
  [['photo'], 'Photo'],
])('%j names only what no other tag implies', (tags, phrase) => {
  expect(altPhrase({ content_type: 'photo' }, tags)).toBe(phrase);
});
