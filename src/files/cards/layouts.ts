import { boxOf, inset, outline, panel, type Box, type Mark } from './drawing';
import type { Parts } from './parts';

const RADIUS = 0.5;
/** Art that merely met the edge would let a thread of paper show. */
const OVERLAP = 0.03;

/** On paper the two add up to the 3 mm within which a cutter may stray. */
const marginsOf = ({ frame }: Parts): { border: number; padding: number } =>
  frame.density === 'full' ? { border: 0.4, padding: 0.4 } : { border: 0.25, padding: 0.3 };

/** The coloured edge, and the paper within it. */
function ground({ frame, palette }: Parts, inner: Box): Mark[] {
  return [panel(inset(boxOf(frame), -frame.bleed), palette.edge), panel(inner, palette.paper, RADIUS)];
}

/** Where there is no coloured edge, a line in the card's colour stands for it. */
const inkLine = ({ frame, palette }: Parts, box: Box): Mark[] =>
  frame.savesInk ? [outline(box, palette.tint, 0.08, RADIUS)] : [];

/** The name, the art, the types, the text and the attributes, from the top down. The art gives way to the text. */
export function standard(parts: Parts): Mark[] {
  const { face, frame } = parts;
  const { border, padding } = marginsOf(parts);
  const inner = inset(boxOf(frame), border);
  const { x, width } = inset(inner, padding);
  const isBrief = frame.density === 'brief';
  const head = parts.head(width, isBrief ? 'name' : 'both');
  const types = parts.types(inner.width, padding);
  const foot = parts.foot(width);
  const below = foot.height || padding;
  const room = inner.height - head.height - types.height - below;
  const wanted = parts.textHeight(width);
  const hasArt = frame.density === 'full' && (face.image ?? face.style?.icon) !== undefined;
  const least = hasArt ? room * 0.26 : 0.3;
  const art = wanted === 0 ? room : Math.max(least, Math.min(room - wanted, room * (hasArt ? 0.58 : 0.46)));
  const top = inner.y + head.height;
  return [
    ...ground(parts, inner),
    ...parts.art({ ...inset(inner, -OVERLAP), y: top, height: art }),
    ...head.at(x, inner.y),
    ...(isBrief ? parts.head(width, 'badges').at(x, top) : []),
    ...types.at(inner.x, top + art),
    ...parts.text({ x, width, y: top + art + types.height, height: room - art }),
    ...foot.at(x, inner.y + inner.height - foot.height),
    ...inkLine(parts, inner),
  ];
}

/** The art fills the card, and the words lie on it in two panels. */
export function fullArt(parts: Parts): Mark[] {
  const { frame, palette } = parts;
  const { border, padding } = marginsOf(parts);
  const inner = inset(boxOf(frame), border * 1.6);
  const { x, width } = inset(inner, padding);
  const head = parts.head(width);
  const types = parts.types(inner.width, padding);
  const foot = parts.foot(width);
  const room = inner.height - head.height - types.height - foot.height;
  const text = Math.min(parts.textHeight(width), room * (frame.density === 'full' ? 0.62 : 0.9));
  const height = types.height + text + foot.height;
  const lower = { ...inner, y: inner.y + inner.height - height, height };
  const clear = { ...inner, y: inner.y + head.height, height: room - text };
  return [
    panel(inset(boxOf(frame), -frame.bleed), palette.edge),
    ...parts.art(inset(boxOf(frame), -frame.bleed), clear),
    panel({ ...inner, height: head.height }, palette.paper, RADIUS),
    ...head.at(x, inner.y),
    ...(text + types.height > 0 ? [panel(lower, palette.paper, RADIUS)] : []),
    ...types.at(inner.x, lower.y),
    ...parts.text({ x, width, y: lower.y + types.height, height: text }),
    ...foot.at(x, lower.y + height - foot.height),
    ...inkLine(parts, inner),
  ];
}

/** On its side, with the art beside the text. */
export function landscape(parts: Parts): Mark[] {
  const { border, padding } = marginsOf(parts);
  const inner = inset(boxOf(parts.frame), border);
  const { x, width } = inset(inner, padding);
  const head = parts.head(width);
  const types = parts.types(inner.width, padding);
  const foot = parts.foot(width);
  const y = inner.y + head.height + types.height;
  const height = inner.height - head.height - types.height - (foot.height || padding);
  const leavesRoom = (share: number): boolean => parts.textHeight(width * (1 - share) - padding) <= height;
  const art = inner.width * (parts.paragraphs.length === 0 ? 1 : ([0.42, 0.32].find(leavesRoom) ?? 0.22));
  return [
    ...ground(parts, inner),
    ...parts.art({ x: inner.x, y, width: art, height }),
    ...head.at(x, inner.y),
    ...types.at(inner.x, inner.y + head.height),
    ...parts.text({ x: x + art, y, width: width - art, height }),
    ...foot.at(x, inner.y + inner.height - foot.height),
    ...inkLine(parts, inner),
  ];
}
