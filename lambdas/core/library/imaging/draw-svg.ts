import { execFile } from 'node:child_process';
import pLimit from 'p-limit';
import { MAX_SVG_SECONDS } from '#contract/limits';
import { MOST_BYTES } from '#core/base/memory-budget';
import { damagedImage, tooComplex, tooLargeToDraw } from './image-errors';
import { sizeSvg } from './size-svg';
import { SVG_OPTIONS, svgSource } from './svg-source';

const UNREADABLE = 3;
const OVER_BUDGET = 'over budget';
const MISSING_PICTURES = 'missing pictures';

interface Drawing {
  png: Buffer;
  /** It links to a picture, or holds one that cannot be read, and that is left blank. */
  missingPictures?: true;
}

const renderers = pLimit(2);

/**
 * Reads an SVG, and writes it as an uncompressed PNG. `base` is where to find sharp. librsvg leaves
 * an embedded picture blank unless it is a PNG or a JPEG and labelled so, and heeds neither its
 * profile nor its orientation. So each is labelled by its bytes, and if need be becomes a PNG.
 */
const PROGRAM = String.raw`
  const [, base, side, mostBytes] = process.argv;
  setInterval(() => {
    if (process.memoryUsage.rss() < +mostBytes) return;
    require('node:fs').writeSync(2, '${OVER_BUDGET}');
    process.kill(process.pid, 'SIGKILL');
  }, 10).unref();
  const sharp = require('node:module').createRequire(base)('sharp');
  async function restated(type, base64) {
    const text = base64.replace(/&#\w+;/g, '').replace(/%\w\w/g, (code) => require('node:querystring').unescape(code));
    const picture = Buffer.from(text, 'base64');
    if (picture.length === 0) return ['unreadable/empty', ''];
    const image = sharp(picture, { autoOrient: true, failOn: 'truncated' });
    const { format, hasProfile, orientation = 1, space } = await image.metadata().catch(() => ({}));
    const isPlain = /^(png|jpeg)$/.test(format) && !hasProfile && orientation === 1 && space !== 'cmyk';
    if (isPlain || format === 'svg') return ['image/' + format.replace('svg', 'svg+xml'), picture.toString('base64')];
    const png = format && (await image.png({ compressionLevel: 1 }).toBuffer().catch(() => undefined));
    if (png) return ['image/png', png.toString('base64')];
    return [/^(png|jpeg)$/.test(format) ? 'image/' + format : type.replace(/^image/i, 'unreadable'), base64];
  }
  async function withPngs(svg) {
    const parts = svg.toString('latin1').split(/data:(?!font)([\w/.+-]{0,99})(?:;[\w=.-]{1,99}){0,3}; ?base64,([^"')]+)/i);
    for (let at = 1; at < parts.length; at += 3) {
      const [type, base64] = await restated(parts[at], parts[at + 1]);
      parts.splice(at, 2, 'data:' + type + ';base64,', base64);
    }
    const drawn = parts.join('');
    const blank = /<(\w+:)?(fe)?image(?=\s)[^<>]*?[\s:]href\s*=\s*["'](?!\s*(data:image\/(png|jpeg|svg)|[#&"']))/i;
    if (blank.test(drawn.replace(/<!--[^]*?-->/g, ''))) process.stderr.write('${MISSING_PICTURES}');
    return Buffer.from(drawn, 'latin1');
  }
  require('node:stream/consumers').buffer(process.stdin)
    .then(withPngs)
    .then((svg) => sharp(svg, ${JSON.stringify(SVG_OPTIONS)}).resize(+side, +side, { fit: 'inside' }).png({ compressionLevel: 0 }).toBuffer())
    .then((png) => process.stdout.write(png), () => process.exit(${UNREADABLE}));`;

/** No header tells what filters and embedded photos take, so the renderer is held to this. */
export function drawingCost(fileBytes: number, side: number): number {
  return Math.min(500e6 + 20 * fileBytes + 16 * side ** 2, MOST_BYTES);
}

/**
 * A few bytes of filters can keep the renderer busy for hours, and nothing interrupts it short of
 * ending its process. So it gets a process of its own, and a deadline.
 */
export function drawSvg(
  svg: Uint8Array,
  side: number,
  seconds = MAX_SVG_SECONDS,
): Promise<Drawing> {
  return renderers(drawApart, svg, side, seconds);
}

function drawApart(svg: Uint8Array, side: number, seconds: number): Promise<Drawing> {
  const mostBytes = drawingCost(svg.length, side);
  return new Promise((resolve, reject) => {
    const child = execFile(
      process.execPath,
      [
        '--input-type=commonjs',
        '--eval',
        PROGRAM,
        import.meta.url,
        String(side),
        String(mostBytes),
      ],
      { encoding: 'buffer', maxBuffer: Infinity, timeout: seconds * 1000, killSignal: 'SIGKILL' },
      (error, png, said) => {
        if (!error) resolve({ png, missingPictures: said.includes(MISSING_PICTURES) || undefined });
        else if (said.includes(OVER_BUDGET)) reject(tooLargeToDraw(mostBytes));
        else if (error.killed) reject(tooComplex());
        else if (error.code === UNREADABLE) reject(damagedImage());
        else reject(new Error('The SVG renderer failed', { cause: error }));
      },
    );
    // A child that ends early breaks the pipe, and its exit says why.
    child.stdin?.on('error', () => undefined).end(sizeSvg(svgSource(svg), side));
  });
}
