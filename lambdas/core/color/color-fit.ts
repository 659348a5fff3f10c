import type { Swatch } from '#contract/asset';
import type { ColorName } from '#contract/colors';

/** The names that people draw the line between in different places. */
const KIN: [ColorName, ColorName][] = [
  ['red', 'pink'],
  ['brown', 'beige'],
  ['gray', 'black'],
  ['gray', 'white'],
  ['blue', 'purple'],
];
const KIN_WORTH = 0.4;
/** A garment seldom covers more of a subject that includes its wearer. */
const FULL_SHARE = 0.55;

/** How far a subject is of this colour, from 0 to 1. */
export function colorFit(palette: Swatch[], color: ColorName): number {
  const worth = (name: ColorName): number => {
    if (name === color) return 1;
    return KIN.some((pair) => pair.includes(name) && pair.includes(color)) ? KIN_WORTH : 0;
  };
  const share = palette.reduce((sum, swatch) => sum + swatch.share * worth(swatch.name), 0);
  return Math.min(share / FULL_SHARE, 1);
}
