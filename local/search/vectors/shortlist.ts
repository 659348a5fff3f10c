import { BLOCK } from './kernels';

/** Guesses that order vectors roughly as their cosines with a query do, a block at a time. */
export interface Guesser {
  size: number;
  /** Those of the block that was last guessed. */
  guesses: Float32Array;
  /** Takes a block's first position, and gives a bit for each guess in it that reaches `least`. */
  guess: (first: number, least: number) => number;
}

/** The sample is large enough for this many of it to be among the best. */
const SAMPLED_BEST = 320;

/** The positions of the best guesses that pass: about `count` of them, since a sample sets the bar. */
export function shortlist(
  { size, guesses, guess }: Guesser,
  count: number,
  passes: (position: number) => boolean,
): number[] {
  function collect(stride: number, least: number, of: (position: number) => number): number[] {
    const found: number[] = [];
    for (let first = 0; first < size; first += stride * BLOCK) {
      for (let bits = guess(first, least); bits !== 0; bits &= bits - 1) {
        const position = first + 31 - Math.clz32(bits & -bits);
        if (position < size && passes(position)) found.push(of(position));
      }
    }
    return found;
  }

  function sampling(stride: number): number[] {
    const sample = collect(stride, -Infinity, (position) => guesses[position % BLOCK] ?? 0);
    // Copies of a picture share one error, so they count once, or it could crowd out all else.
    const distinct = new Float32Array(sample)
      .sort()
      .filter((value, at, sorted) => value !== sorted[at + 1]);
    return collect(1, distinct.at(-Math.ceil(count / stride)) ?? -Infinity, (position) => position);
  }

  const best = sampling(Math.ceil(count / SAMPLED_BEST));
  // Few reach the bar if the sample happened to be far better than the rest.
  return best.length < count / 2 ? sampling(1) : best;
}
