export const WHITE = '#ffffff';
export const INK = '#1d1a16';
export const NEUTRAL = '#7d7668';

export const channels = (color: string): number[] =>
  [1, 3, 5].map((start) => parseInt(color.slice(start, start + 2), 16));

/** Colours are mixed here and never see-through, so that every painter and printer gives the same. */
export function mix(base: string, other: string, share: number): string {
  const target = channels(other);
  const mixed = channels(base).map((value, index) => Math.round(value + (target[index] - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

function isLight(color: string): boolean {
  const [red, green, blue] = channels(color);
  return 0.299 * red + 0.587 * green + 0.114 * blue > 160;
}

/** A colour that can be read on `background`. */
export const inkOn = (background: string): string => (isLight(background) ? INK : WHITE);

/** The colour, darkened if it would be faint on white. */
export const onWhite = (color: string): string => (isLight(color) ? mix(color, INK, 0.4) : color);

export interface Palette {
  tint: string;
  edge: string;
  paper: string;
  band: string;
  cost: string;
}

export function paletteOf(color: string | null, savesInk = false): Palette {
  const tint = color ?? NEUTRAL;
  if (savesInk) return { tint, edge: WHITE, paper: WHITE, band: WHITE, cost: WHITE };
  return {
    tint,
    edge: tint,
    paper: mix('#fffefb', tint, 0.05),
    band: mix(WHITE, tint, 0.24),
    cost: '#f3cd62',
  };
}
