import { expect, test } from '@jest/globals';
import { legibleText } from '#local/models/reading/legible-text';

/** Lines are parted by "|", and each word is followed by its confidence. */
const pass = (written: string) =>
  written.split('|').map((line) =>
    [...line.matchAll(/(\S+) (\d+)/g)].map(([, text, sure]) => ({
      text,
      confidence: Number(sure),
    })),
  );

test.each([
  ['texture gives nothing', ['ee 95|Sal 90|rere 50'], ''],
  ['a doubtful word needs sure company', ['Open 95 daily 70 ~ 99 xq 70|closed 70'], 'Open daily'],
  ['a later pass adds only what is new', ['Open 95', 'OPEN 96|Welcome 91'], 'Open\nWelcome'],
  ['a whole word replaces its fragment', ['lcome 95', 'Welcome 91'], 'Welcome'],
])('%s', (_rule, passes, text) => {
  expect(legibleText(passes.map(pass))).toBe(text);
});
