import { execFile } from 'node:child_process';
import { MAX_SVG_SECONDS } from '#contract/limits';
import { damagedImage, tooComplex } from './image-errors';
import { sizeSvg } from './size-svg';
import { SVG_OPTIONS, svgSource } from './svg-source';

const UNREADABLE = 3;

/** Reads an SVG, and writes it as an uncompressed PNG. Its arguments: where to find sharp, the side. */
const PROGRAM = `
  const [, base, side] = process.argv;
  const sharp = require('node:module').createRequire(base)('sharp');
  require('node:stream/consumers').buffer(process.stdin)
    .then((svg) => sharp(svg, ${JSON.stringify(SVG_OPTIONS)}).resize(+side, +side, { fit: 'inside' }).png({ compressionLevel: 0 }).toBuffer())
    .then((png) => process.stdout.write(png), () => process.exit(${UNREADABLE}));`;

/**
 * A few bytes of filters can keep the renderer busy for hours, and nothing interrupts it short of
 * ending its process. So it gets a process of its own, and a deadline.
 */
export function drawSvg(svg: Uint8Array, side: number, seconds = MAX_SVG_SECONDS): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const child = execFile(
      process.execPath,
      ['--input-type=commonjs', '--eval', PROGRAM, import.meta.url, String(side)],
      { encoding: 'buffer', maxBuffer: Infinity, timeout: seconds * 1000, killSignal: 'SIGKILL' },
      (error, png) => {
        if (!error) resolve(png);
        else if (error.killed) reject(tooComplex());
        else if (error.code === UNREADABLE) reject(damagedImage());
        else reject(new Error('The SVG renderer failed', { cause: error }));
      },
    );
    // A child that ends early breaks the pipe, and its exit says why.
    child.stdin?.on('error', () => undefined).end(sizeSvg(svgSource(svg), side));
  });
}
