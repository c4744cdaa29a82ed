import { panel, rounded, type Box, type Mark } from './drawing';
import { lookOf } from './look';
import { mix, WHITE } from './palette';

type Pattern = (box: Box, focus: number) => string[];

const steps = (length: number, step: number): number[] =>
  Array.from({ length: Math.ceil(length / step) + 1 }, (_, index) => index * step);

const polygon = (...points: [number, number][]): string =>
  `M${points.map((point) => point.map(rounded).join(' ')).join('L')}z`;

function disc(x: number, y: number, radius: number, sweep = 1): string {
  const r = rounded(radius);
  return `M${rounded(x - r)} ${rounded(y)}a${r} ${r} 0 0 ${sweep} ${2 * r} 0a${r} ${r} 0 0 ${sweep} ${-2 * r} 0z`;
}

/** Points on a grid that is centred in the box, so that a back looks the same either way up. */
function grid({ x, y, width, height }: Box, step: number): [number, number][] {
  const axis = (start: number, length: number): number[] =>
    steps(length, step).map((offset, _, all) => start + length / 2 + offset - all.at(-1)! / 2);
  return axis(x, width).flatMap((across) => axis(y, height).map((down): [number, number] => [across, down]));
}

const PATTERNS = {
  rays: ({ x, y, width, height }, focus) => {
    const [fromX, fromY, reach] = [x + width * focus, y + height * 1.15, 2 * (width + height)];
    const tip = (angle: number): [number, number] => [
      fromX + reach * Math.cos(angle),
      fromY - reach * Math.sin(angle),
    ];
    return steps(Math.PI, 0.25).map((angle) => polygon([fromX, fromY], tip(angle), tip(angle + 0.125)));
  },
  rings: ({ x, y, width, height }, focus) =>
    steps(Math.hypot(width, height), 1.2).map(
      (radius) =>
        disc(x + width * focus, y + height, radius + 1.1) +
        disc(x + width * focus, y + height, radius + 0.7, 0),
    ),
  lattice: (box) =>
    grid(box, 1.6).map(([x, y]) => polygon([x - 0.8, y], [x, y - 0.8], [x + 0.8, y], [x, y + 0.8])),
  stripes: ({ x, y, width, height }) =>
    steps(width + height * 0.6, 1.5).map((offset) => {
      const [top, foot] = [x + offset, x + offset - height * 0.6];
      return polygon([top, y], [top + 0.55, y], [foot + 0.55, y + height], [foot, y + height]);
    }),
  dots: (box) => grid(box, 1.4).map(([x, y]) => disc(x, y, 0.3)),
} satisfies Record<string, Pattern>;

/** Stands in for art: fills the box with the colour, in the pattern named or in one that `seed` picks. */
export function ornament(box: Box, color: string, seed: string, name?: keyof typeof PATTERNS): Mark[] {
  const look = lookOf(seed);
  const patterns: Pattern[] = Object.values(PATTERNS);
  const pattern: Pattern = name ? PATTERNS[name] : patterns[look % patterns.length];
  const path = pattern(box, 0.2 + ((look >>> 3) % 60) / 100).join('');
  return [panel(box, color), { kind: 'shape', path, fill: mix(color, WHITE, 0.14), clip: box }];
}
