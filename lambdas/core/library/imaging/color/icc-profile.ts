import { uint32s } from '../png-chunks';

type Vector = [number, number, number];
/** By its columns. */
type Matrix = [Vector, Vector, Vector];
type Point = [x: number, y: number];

export interface ColorSpace {
  /** Turns a stored value into light, both from 0 to 1. */
  light: (stored: number) => number;
  white: Point;
  /** Red, green and blue. Grey has none. */
  primaries?: [Point, Point, Point];
}

/** The white that profiles are stated under. */
const D50: Vector = [0.9642, 1, 0.8249];
/** From XYZ to the responses of the eye's cones, in which one white is adapted to another. */
const BRADFORD: Matrix = [
  [0.8951, -0.7502, 0.0389],
  [0.2664, 1.7135, -0.0685],
  [-0.1614, 0.0367, 1.0296],
];
const HEADER_BYTES = 128;
/** Every value of 8 bits falls on one, and they fill a whole number of words. */
const CURVE_STEPS = 3 * 255 + 1;

const each = <Value>(at: (axis: 0 | 1 | 2) => Value): [Value, Value, Value] => [
  at(0),
  at(1),
  at(2),
];
const times = ([a, b, c]: Matrix, [x, y, z]: Vector): Vector =>
  each((row) => a[row] * x + b[row] * y + c[row] * z);
const determinant = ([a, b, c]: Matrix): number =>
  a[0] * (b[1] * c[2] - b[2] * c[1]) -
  a[1] * (b[0] * c[2] - b[2] * c[0]) +
  a[2] * (b[0] * c[1] - b[1] * c[0]);
/** What the matrix turns into `result`, by Cramer's rule. */
const solve = (matrix: Matrix, result: Vector): Vector =>
  each((at) => determinant(each((n) => (n === at ? result : matrix[n]))) / determinant(matrix));
const xyzOf = ([x, y]: Point, scale: number): Vector => [x * scale, y * scale, (1 - x - y) * scale];

function colorantsOf(primaries: [Point, Point, Point], white: Point): Matrix {
  const ownWhite = xyzOf(white, 1 / white[1]);
  const shares = solve(
    each((at) => xyzOf(primaries[at], 1)),
    ownWhite,
  );
  const [from, to] = [times(BRADFORD, ownWhite), times(BRADFORD, D50)];
  return each((at) => {
    const cones = times(BRADFORD, xyzOf(primaries[at], shares[at]));
    return solve(
      BRADFORD,
      each((cone) => (cones[cone] * to[cone]) / from[cone]),
    );
  });
}

const fixedPoint = (values: number[]): Buffer =>
  uint32s(...values.map((value) => Math.round(value * 2 ** 16) >>> 0));
const tagOf = (type: string, ...data: Buffer[]): Buffer =>
  Buffer.concat([Buffer.from(type), uint32s(0), ...data]);

/** The least that a colour engine needs of a display's profile. */
export function iccProfile({ light, white, primaries }: ColorSpace): Buffer {
  const steps = Uint16Array.from({ length: CURVE_STEPS }, (_, step) =>
    Math.round(0xffff * light(step / (CURVE_STEPS - 1))),
  );
  const curve = tagOf('curv', uint32s(CURVE_STEPS), Buffer.from(steps.buffer).swap16());
  const tags = new Map([['wtpt', tagOf('XYZ ', fixedPoint(D50))]]);
  if (!primaries) tags.set('kTRC', curve);
  (primaries ? colorantsOf(primaries, white) : []).forEach((colorant, at) => {
    tags.set(`${'rgb'.charAt(at)}XYZ`, tagOf('XYZ ', fixedPoint(colorant)));
    tags.set(`${'rgb'.charAt(at)}TRC`, curve);
  });

  let length = HEADER_BYTES + 4 + 12 * tags.size;
  const directory = [...tags].flatMap(([name, data]) => {
    length += data.length;
    return [Buffer.from(name), uint32s(length - data.length, data.length)];
  });
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32BE(length);
  header.write(`\x04\0\0\0mntr${primaries ? 'RGB ' : 'GRAY'}XYZ `, 8);
  header.write('acsp', 36);
  fixedPoint(D50).copy(header, 68);
  return Buffer.concat([header, uint32s(tags.size), ...directory, ...tags.values()]);
}
