/** Control characters, and the marks that reorder or break a line. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

const escaped = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** One line that a terminal can only show, whoever wrote the text. */
export function plainText(text: string): string {
  return text.replace(UNPRINTABLE, escaped);
}

/** JSON on one line. `JSON.stringify` alone lets the C1 controls through. */
export function jsonText(value: unknown): string {
  return plainText(JSON.stringify(value));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function byteSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  const power = Math.min(Math.floor(Math.log2(bytes) / 10), 3);
  return `${(bytes / 1024 ** power).toFixed(1)} ${'KMG'.charAt(power - 1)}B`;
}
