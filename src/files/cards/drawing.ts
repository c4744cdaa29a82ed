/**
 * A card is laid out once, as a list of marks, which the screen, the PDF and the pictures each paint.
 * Lengths are in ems of the card's ordinary lettering, from its top left corner as cut.
 */

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const FONTS = {
  text: { family: 'Inter Variable', weight: 400 },
  bold: { family: 'Inter Variable', weight: 700 },
  title: { family: 'Source Serif 4 Variable', weight: 600 },
} as const;

export type FontId = keyof typeof FONTS;

/** The width of some text at a size of 1. */
export type Measure = (text: string, font: FontId) => number;

/** The side of the square in which an icon or a symbol is drawn. */
export const ICON_GRID = 512;

/** An SVG path. */
export interface ShapeMark {
  kind: 'shape';
  path: string;
  fill?: string;
  stroke?: { color: string; width: number };
  clip?: Box;
}

/** An icon of the set by its name, or a symbol of our own by its path. `x` and `y` are its centre. */
export type IconMark = {
  kind: 'icon';
  x: number;
  y: number;
  size: number;
  fill: string;
  /** Clockwise, in degrees. */
  turn?: number;
} & ({ name: string } | { path: string });

/** It covers its box, and is cropped evenly. */
export interface PictureMark {
  kind: 'picture';
  hash: string;
  box: Box;
}

/** `x` and `y` are the middle of its baseline. */
export interface TextMark {
  kind: 'text';
  text: string;
  x: number;
  y: number;
  size: number;
  font: FontId;
  fill: string;
  rightToLeft?: boolean;
  /** Clockwise, in degrees. */
  turn?: number;
}

export type Mark = ShapeMark | IconMark | PictureMark | TextMark;

/** The room that a card is given, and how it is to be used. */
export interface Frame {
  width: number;
  height: number;
  /** How far the background runs on beyond the cut. */
  bleed: number;
  /** Lettering shrinks no further; what still does not fit is cut, and reported. */
  smallest: number;
  /** On a play table there is no cutter to allow for. A `brief` card also leaves out its types and text. */
  density: 'full' | 'compact' | 'brief';
  savesInk?: boolean;
}

export interface Drawing {
  frame: Frame;
  marks: Mark[];
  /** The parts that did not fit whole, such as "name". */
  cut: string[];
}

export const inset = ({ x, y, width, height }: Box, across: number, down = across): Box => ({
  x: x + across,
  y: y + down,
  width: width - 2 * across,
  height: height - 2 * down,
});

export const boxOf = ({ width, height }: Frame): Box => ({ x: 0, y: 0, width, height });

export const rounded = (length: number): number => Math.round(length * 1000) / 1000;

export function rectangle({ x, y, width, height }: Box, radius = 0): string {
  const r = rounded(Math.max(0, Math.min(radius, width / 2, height / 2)));
  const [across, down] = [rounded(width - 2 * r), rounded(height - 2 * r)];
  const corner = (dx: number, dy: number): string => (r > 0 ? `a${r} ${r} 0 0 1 ${dx} ${dy}` : '');
  return `M${rounded(x + r)} ${rounded(y)}h${across}${corner(r, r)}v${down}${corner(-r, r)}h${-across}${corner(-r, -r)}v${-down}${corner(r, -r)}z`;
}

export const panel = (box: Box, fill: string, radius = 0): ShapeMark => ({
  kind: 'shape',
  path: rectangle(box, radius),
  fill,
});

export const outline = (box: Box, color: string, width: number, radius = 0): ShapeMark => ({
  kind: 'shape',
  path: rectangle(box, radius),
  stroke: { color, width },
});

/** Where a picture of this size lies when it covers the box. */
export function covering(box: Box, picture: { width: number; height: number }): Box {
  const scale = Math.max(box.width / picture.width, box.height / picture.height);
  return inset(box, (box.width - picture.width * scale) / 2, (box.height - picture.height * scale) / 2);
}
