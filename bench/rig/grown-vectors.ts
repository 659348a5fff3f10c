/** A real image's embedding. Images of one kind, such as shop photos, have a mean of their own. */
export interface Seed {
  kind: string;
  vector: Float32Array;
}

export interface Grown<Source> {
  vector: Float32Array;
  source: Source;
  /** Pictures of one subject come in a row, and share this number. */
  shoot: number;
}

/** The parts of a vector's variance that it owes to its source, to its shoot and to itself. */
const SHARE = { source: 0.5, shoot: 0.3, picture: 0.2 };
const MIXED = 4;
const LARGEST_SHOOT = 9;

/** Numbers from 0 to 1, the same in every run. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

export function pick<Item>(items: readonly Item[], random: () => number): Item {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new Error('There is nothing to pick from');
  return item;
}

export function dot(left: Float32Array, right: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < left.length; at++) sum += (left[at] ?? 0) * (right[at] ?? 0);
  return sum;
}

function add(sum: Float32Array, vector: Float32Array, weight: number): Float32Array {
  for (let at = 0; at < sum.length; at++) sum[at] = (sum[at] ?? 0) + weight * (vector[at] ?? 0);
  return sum;
}

/** Each seed with its kind's mean, and how it and the others of its kind differ from that. */
function takeApart<Source extends Seed>(seeds: Source[]) {
  return [...new Set(seeds.map(({ kind }) => kind))].flatMap((kind) => {
    const members = seeds.filter((seed) => seed.kind === kind);
    const mean = new Float32Array(members[0]?.vector.length ?? 0);
    for (const { vector } of members) add(mean, vector, 1 / members.length);
    const parts = members.map((source) => ({ source, own: add(source.vector.slice(), mean, -1) }));
    const others = parts.map(({ own }) => own);
    return parts.map((part) => ({ ...part, mean, others }));
  });
}

/**
 * Clusters within clusters, made only of real images' differences from their mean. The weights'
 * squares add up to 1 and the signs are random, so each kind keeps its mean and its covariance.
 */
export function* growVectors<Source extends Seed>(
  seeds: Source[],
  count: number,
  random: () => number,
): Generator<Grown<Source>> {
  const parts = takeApart(seeds);
  for (let made = 0, shoot = 0; made < count; shoot++) {
    const { source, own, mean, others } = pick(parts, random);
    const varied = (from: Float32Array, share: number): Float32Array => {
      const vector = from.slice();
      for (let n = 0; n < MIXED; n++)
        add(vector, pick(others, random), pick([-1, 1], random) * Math.sqrt(share / MIXED));
      return vector;
    };

    const subject = varied(add(mean.slice(), own, Math.sqrt(SHARE.source)), SHARE.shoot);
    const end = Math.min(count, made + 1 + Math.floor(random() * LARGEST_SHOOT));
    for (; made < end; made++) {
      const vector = varied(subject, SHARE.picture);
      yield { vector: add(vector, vector, 1 / Math.sqrt(dot(vector, vector)) - 1), source, shoot };
    }
  }
}
