import { timed } from './report';

/**
 * Each side's milliseconds for each round. They go one at a time, so that a slow spell of the
 * machine falls on them all, and another goes first in each round.
 */
export async function takeTurns(
  rounds: number,
  sides: ((round: number) => Promise<unknown>)[],
  warmUpRounds = 200,
): Promise<number[][]> {
  const runs = sides.map((side) => ({ side, times: [] as number[] }));
  for (let round = 0; round < warmUpRounds + rounds; round++) {
    const first = round % runs.length;
    for (const { side, times } of [...runs.slice(first), ...runs.slice(0, first)])
      times.push(await timed(() => side(round)));
  }
  return runs.map(({ times }) => times.slice(warmUpRounds));
}
