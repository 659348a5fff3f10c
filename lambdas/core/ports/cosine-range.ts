/** The cosines at which a score is 0 and 1. Every model has its own scale. */
export interface CosineRange {
  unrelated: number;
  certain: number;
}
