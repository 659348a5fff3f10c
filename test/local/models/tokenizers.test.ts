import { expect, test } from '@jest/globals';
import { piecesOf } from '#local/models/siglip/tokenizers';

const idsOf = (known: string[]) => (piece: string) => known.indexOf(piece) + 1 || undefined;

test('the commoner pair is joined first, and then with its new neighbours', () => {
  expect(piecesOf('abcd', idsOf(['bc', 'ab', 'cd', 'bcd']))).toEqual(['a', 'bcd']);
  expect(piecesOf('abcd', idsOf(['ab', 'bc', 'cd', 'bcd']))).toEqual(['ab', 'cd']);
});

test('what no piece holds stays in whole characters', () => {
  expect(piecesOf('a🧥', idsOf([]))).toEqual(['a', '🧥']);
  expect(piecesOf('', idsOf([]))).toEqual([]);
});
