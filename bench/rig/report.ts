type Target = { atLeast: number } | { atMost: number };

/** Prints a figure. One that misses its target makes the run fail. */
export function report(name: string, value: number, unit: string, target?: Target): void {
  let verdict = '';
  if (target) {
    const [met, bound] =
      'atLeast' in target
        ? [value >= target.atLeast, `≥ ${target.atLeast.toFixed(2)}`]
        : [value <= target.atMost, `≤ ${target.atMost.toFixed(2)}`];
    verdict = `${met ? 'meets' : 'MISSES'} ${bound}`;
    if (!met) process.exitCode = 1;
  }
  console.log(
    `  ${name.padEnd(58)}${value.toFixed(2).padStart(9)} ${unit.padEnd(9)}${verdict}`.trimEnd(),
  );
}

export function percentTrue(outcomes: boolean[]): number {
  return (100 * outcomes.filter(Boolean).length) / outcomes.length;
}

export function percentile(samples: number[], rank: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil((rank / 100) * samples.length) - 1] ?? NaN;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
