/** The names that a palette's colours go by, each with a typical shade. */
export const COLOR_SHADES = {
  red: '#d32f2f',
  orange: '#f57c00',
  yellow: '#fdd835',
  green: '#388e3c',
  blue: '#1e6fd9',
  purple: '#7b3fb5',
  pink: '#f48fb1',
  brown: '#795548',
  beige: '#e0cfae',
  white: '#ffffff',
  gray: '#9e9e9e',
  black: '#151515',
} as const;

export type ColorName = keyof typeof COLOR_SHADES;

export const COLOR_NAMES = Object.keys(COLOR_SHADES) as ColorName[];
