// STILLROOM_TEST_RUNS sets how many seeds are run, and STILLROOM_TEST_SEED the first of them.
import { mkdir, writeFile } from 'node:fs/promises';
import { beforeAll, beforeEach, expect, jest, test } from '@jest/globals';
import { log } from '#core/base/log';
import { MemoryBudget } from '#core/base/memory-budget';
import { FAULT_KINDS, FAULT_SITES } from './model/faults';
import { OPERATIONS } from './model/operations';
import { ON_AWS, openRig } from './model/rig';
import { Simulation } from './model/simulation';

const USUAL_RUNS = 8;
/** A run against the stand-ins takes a minute. */
const RUNS = Number(process.env.STILLROOM_TEST_RUNS ?? (ON_AWS ? 3 : USUAL_RUNS));
const FIRST_SEED = Number(process.env.STILLROOM_TEST_SEED ?? 1);
const SEEDS = Array.from({ length: RUNS }, (_, at) => FIRST_SEED + at);

const fired = new Set<string>();
const acknowledged = new Set<string>();

// Hundreds of jobs fail on purpose.
beforeAll(() => log.setLogLevel('SILENT'));

// The dice alone decide who goes next. A task that waited for a parked one's memory would stall them.
beforeEach(
  () => void jest.spyOn(MemoryBudget.prototype, 'run').mockImplementation((_, work) => work()),
);

async function adviceOn(seed: number, { trace }: Simulation) {
  const path = `test-results/model-${seed}.log`;
  await mkdir('test-results', { recursive: true });
  await writeFile(path, trace.join('\n'));
  const script = ON_AWS ? 'test:aws' : 'jest';
  return (
    `Seed ${seed} failed. Its every call is in ${path}. To replay it:\n` +
    `STILLROOM_TEST_SEED=${seed} STILLROOM_TEST_RUNS=1 npm run ${script} -- test/faults/model`
  );
}

test.each(SEEDS)('under the faults of seed %i, nothing is lost or left over', async (seed) => {
  const rig = await openRig();
  const simulation = new Simulation(rig, seed);
  try {
    await simulation.run();
  } catch (cause) {
    throw new Error(await adviceOn(seed, simulation), { cause });
  } finally {
    await rig.close();
  }
  for (const fault of simulation.faults.fired) fired.add(fault);
  for (const { name, outcome } of simulation.ledger.requests)
    if (outcome === 'acknowledged') acknowledged.add(name);
});

if (RUNS >= USUAL_RUNS) {
  test('those runs met every fault at every port, and carried out every operation', () => {
    const faults = FAULT_SITES.flatMap((site) => FAULT_KINDS.map((kind) => `${site} ${kind}`));
    expect(faults.filter((fault) => !fired.has(fault))).toEqual([]);
    expect(Object.keys(OPERATIONS).filter((name) => !acknowledged.has(name))).toEqual([]);
  });
}
