/** Something that is not as it should be. */
export interface Finding {
  problem: string;
  /** Missing where the data folder alone cannot put it right. */
  repair?: () => Promise<unknown>;
}
