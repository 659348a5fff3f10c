import type { SharpOptions } from 'sharp';

/** CSS has 96 pixels to the inch. libvips assumes 72, and takes any more for an enlargement. */
export const SVG_ENLARGEMENT = 96 / 72;

export const SVG_OPTIONS = {
  density: 96,
  // A drawing's own size is never rendered.
  limitInputPixels: false,
  // An embedded photo can pass libxml2's 10 MB for one attribute. Its bound on entities remains.
  unlimited: true,
} as const satisfies SharpOptions;

const UTF_16: Partial<Record<string, string>> = { fffe: 'utf-16le', feff: 'utf-16be' };
/** .NET declares UTF-16 whatever it then writes. */
const DECLARES_UTF_16 = /^(\xef\xbb\xbf)?<\?xml[^>]*utf-16/i;

/** libvips does not recognise an SVG in UTF-16, which CorelDRAW saves by default. */
export function svgSource(svg: Uint8Array): Uint8Array {
  const start = Buffer.from(svg.subarray(0, 100));
  const encoding = UTF_16[start.toString('hex', 0, 2)];
  if (!encoding && !DECLARES_UTF_16.test(start.toString('latin1'))) return svg;
  return Buffer.from(new TextDecoder(encoding).decode(svg).replace(/^<\?xml[^>]*>/, ''));
}
