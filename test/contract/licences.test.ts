import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { LICENCES_PAGE, LIST_HEADING, packageList, shippedPackages } from '#scripts/licences';

const [explained, listed] = readFileSync(LICENCES_PAGE, 'utf8').split(LIST_HEADING);
const ASKS_ONLY_FOR_CREDIT =
  /^(MIT(-0)?|ISC|0BSD|BSD-[23]-Clause|Apache-2.0|BlueOak-1.0.0|CC0-1.0|Zlib|Unlicense)$/;

test('the list of packages is current; `npm run licences` rewrites it', () => {
  expect(listed).toBe(packageList());
});

test('a package whose licence asks for more than credit is explained', () => {
  const unexplained = [...shippedPackages()]
    .filter(
      ([licence]) =>
        !licence.split(/ AND | OR |[()]/).every((part) => !part || ASKS_ONLY_FOR_CREDIT.test(part)),
    )
    .flatMap(([, names]) => names)
    .filter((name) => !explained.includes(`\`${name.replace(/^(@img\/sharp-).*/, '$1*')}\``));
  expect(unexplained).toEqual([]);
});
