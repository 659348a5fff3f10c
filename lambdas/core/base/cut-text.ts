/** Never between the two halves of a character. */
export function cut(text: string, maxLength: number): string {
  return text
    .slice(0, maxLength)
    .replace(/\p{Surrogate}$/u, '')
    .trimEnd();
}
