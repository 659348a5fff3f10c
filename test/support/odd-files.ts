import { uint32s } from '#core/library/imaging/png-chunks';
import { pngWith } from './tagged-pictures';

const uint16s = (...values: number[]) => Buffer.from(Uint16Array.from(values).buffer).swap16();

interface TiffTerms {
  /** 1 is grey, 2 RGB, 5 CMYK and 8 Lab. */
  photometric?: number;
  /** One pixel's, from 0 to 255. */
  samples: number[];
  extras?: number[];
  bits?: 8 | 16;
  orientation?: number;
  photoshop?: Buffer;
}

/** Of one colour, 40 × 20 pixels. */
export function tiffOf(terms: TiffTerms) {
  const { photometric = 2, samples, extras = [], bits = 8, orientation = 1, photoshop } = terms;
  const deepen = (value: number, at: number) =>
    value * (photometric === 8 && (at === 1 || at === 2) ? 256 : 257);
  const pixel = bits === 8 ? Buffer.from(samples) : uint16s(...samples.map(deepen));
  const pixels = Buffer.alloc(800 * pixel.length, pixel);
  const fields = Object.entries({
    256: [40],
    257: [20],
    258: samples.map(() => bits),
    262: [photometric],
    273: [8],
    274: [orientation],
    277: [samples.length],
    279: [pixels.length],
    338: extras,
    34377: photoshop ?? [],
  }).filter(([, values]) => values.length > 0);

  let body = pixels;
  const entries = fields.map(([tag, values]) => {
    const [type, data] = Buffer.isBuffer(values) ? [1, values] : [3, uint16s(...values)];
    const place = data.length > 4 ? uint32s(8 + body.length) : Buffer.concat([data], 4);
    body = Buffer.concat([body, data]);
    return Buffer.concat([uint16s(+tag, type), uint32s(values.length), place]);
  });
  const header = [Buffer.from('MM\0*'), uint32s(8 + body.length)];
  return Buffer.concat([...header, body, uint16s(entries.length), ...entries, uint32s(0)]);
}

/** `values` are gamma, or white, red, green and blue. */
export const pngStating = (png: Buffer, type: 'gAMA' | 'cHRM', values: number[]) =>
  pngWith(png, type, uint32s(...values.map((value) => Math.round(value * 100_000))));

function resource(id: number, name: string, data: Buffer) {
  const padded = (bytes: Buffer) => Buffer.concat([bytes], bytes.length + (bytes.length % 2));
  const title = padded(Buffer.from([name.length, ...Buffer.from(name)]));
  return Buffer.concat([
    Buffer.from('8BIM'),
    uint16s(id),
    title,
    uint32s(data.length),
    padded(data),
  ]);
}

/** A knot is x and y, or with its handles three of each. */
function pathOf(curves: number[][][]) {
  const record = (...parts: Buffer[]) => Buffer.concat(parts, 26);
  const knotOf = (knot: number[]) => {
    const [a, b, c, d, e, f] = knot.length === 2 ? [...knot, ...knot, ...knot] : knot;
    return record(uint16s(2), uint32s(...[b, a, d, c, f, e].map((n) => Math.round(n * 2 ** 24))));
  };
  return Buffer.concat(
    curves.flatMap((knots) => [record(uint16s(0, knots.length, 1)), ...knots.map(knotOf)]),
  );
}

/** Photoshop's resources, with another path before the one that clips. */
export function clippingResources(curves: number[][][]) {
  const sliver = JSON.parse('[[[0, 0], [0.01, 0], [0, 0.01]]]');
  return Buffer.concat([
    resource(2000, 'Other', pathOf(sliver)),
    resource(2001, 'Cut', pathOf(curves)),
    resource(2999, '', Buffer.from('\x03Cut\0\0\0\0')),
  ]);
}
