import { expect, test } from '@jest/globals';
import { patternProblem, readPath } from '#contract/path-pattern';

test.each([
  ['{sku}_{position}', 'shoot/00123_02.JPG', ['00123', undefined, 2]],
  ['{sku}/{variant}_{position}.jpg', 'C:\\ss\\MH-01\\Sea blue_0.png', ['MH-01', 'Sea blue', 0]],
  ['{SKU}-{variant}', 'MH-01-red.tif', ['MH-01', 'red', undefined]],
  ['{sku}/*/img_{position}*', 'A/raw/IMG_12 copy.jpg', ['A', undefined, 12]],
  ['{sku}', 'RING-1.5', ['RING-1.5', undefined, undefined]],
  ['({sku})', '(a+b).png', ['a+b', undefined, undefined]],
])('%s reads %s as %j', (pattern, path, [product_sku, product_variant, position]) => {
  expect(patternProblem(pattern)).toBeUndefined();
  expect(readPath(pattern, path)).toEqual({ product_sku, product_variant, position });
});

test.each([
  ['{sku}_{position}', 'A_main.jpg'],
  ['{sku}/{position}', '1.jpg'],
  ['{sku}_{position}', 'A_20261226120000.jpg'],
  [`${'*a'.repeat(60)}{sku}b`, 'a'.repeat(250)],
])('%s does not fit %s', (pattern, path) => {
  expect(readPath(pattern, path)).toBeUndefined();
});

test.each([
  ['{colour}', /knows only/],
  ['{sku', /knows only/],
  ['*.jpg', /must hold one/],
  ['{sku}_{sku}', /only once/],
  ['{sku}{position}', /between two/],
])('%s is no pattern', (pattern, problem) => {
  expect(patternProblem(pattern)).toMatch(problem);
});
