/** How to read cosines. Every model has its own scale. */
export interface CosineRange {
  /** At or below this, an image has nothing to do with the query. */
  unrelated: number;
  /** From here on it may be a real match, and not only the least bad one. */
  match: number;
  /** What a plainly right answer has. */
  certain: number;
}
