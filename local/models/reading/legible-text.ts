interface ReadWord {
  text: string;
  /** From 0 to 100. */
  confidence: number;
}

export type ReadLine = ReadWord[];

const SURE = 85;
const PLAUSIBLE = 60;

const lettersOf = ({ text }: ReadWord): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Tesseract sees short words in any texture, often with confidence. It rarely sees long ones. */
function sureWords(line: ReadLine, shortest: number): string[] {
  return line
    .filter(({ confidence }) => confidence >= SURE)
    .map(lettersOf)
    .filter(({ length }) => length >= shortest);
}

function withoutNoise(line: ReadLine): ReadLine {
  return line.filter((word) => {
    const { length } = lettersOf(word);
    return length > 0 && word.confidence >= (length < 3 ? SURE : PLAUSIBLE);
  });
}

/** Whether the other lines say all that this one is sure of. */
function repeats(line: ReadLine, others: ReadLine[]): boolean {
  const said = others.map((other) => other.map(lettersOf).join('')).join(' ');
  return sureWords(line, 3).every((word) => said.includes(word));
}

/**
 * One text from several passes over a picture. It is searched, so a doubtful word stays only in
 * the company of a sure one, and a later pass adds only the lines that say something new.
 */
export function legibleText(passes: ReadLine[][]): string {
  let lines: ReadLine[] = [];
  for (const pass of passes) {
    const fresh = pass.map(withoutNoise).filter((line) => !repeats(line, lines));
    lines = [...lines.filter((line) => !repeats(line, fresh)), ...fresh];
  }
  const words = lines.flat();
  if (sureWords(words, 4).length === 0 && sureWords(words, 3).length < 2) return '';
  return lines.map((line) => line.map(({ text }) => text).join(' ')).join('\n');
}
