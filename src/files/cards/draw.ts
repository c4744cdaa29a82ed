import type { CardFace } from '../../game/card-face';
import type { Back } from '../../game/card-style';
import { CARD_SIZES, type SizeId } from '../../game/format/card-style';
import { boxOf, inset, outline, panel, type Drawing, type Frame, type Mark, type Measure } from './drawing';
import { fullArt, landscape, standard } from './layouts';
import { ornament } from './ornament';
import { inkOn, mix, NEUTRAL, onWhite, WHITE } from './palette';
import { Parts } from './parts';
import { playingCard } from './playing-card';
import { playingIndex, type Index } from './suits';
import { fitText } from './text';

const BACK_COLOR = '#7a3a1c';
/** Five and a half points, in millimetres. */
const SMALLEST_PRINT = 1.94;

export const sizeOf = (face: CardFace): SizeId => face.style?.size ?? 'poker';

/** The millimetres in an em. A poker card is 14 wide, and a mini card's letters shrink less than it does. */
export const emOf = (size: SizeId): number => (size === 'mini' ? 3.7 : 4.5);

export interface Finish {
  /** In millimetres. */
  bleed?: number;
  savesInk?: boolean;
}

/** A card as it is printed. A landscape card lies on its side. */
export function printFrame(size: SizeId, face?: CardFace, { bleed = 0, savesInk }: Finish = {}): Frame {
  const em = emOf(size);
  const sides = [CARD_SIZES[size].width / em, CARD_SIZES[size].height / em];
  const [width, height] = face?.style?.layout === 'landscape' ? sides.reverse() : sides;
  return { width, height, bleed: bleed / em, smallest: SMALLEST_PRINT / em, density: 'full', savesInk };
}

/** For a card that is told to be a playing card, though it has no suit: its first figure is its index. */
function plainIndex({ badges, face }: Parts): Index {
  const first = badges.find(({ value }) => value.length <= 3);
  return {
    rank: first?.value ?? [...face.label][0] ?? '',
    color: onWhite(face.color ?? NEUTRAL),
    suit: first?.label ?? '',
    attributes: first ? [first.id] : [],
    isNamed: true,
  };
}

function marksOf(parts: Parts): Mark[] {
  const { face, frame } = parts;
  const index = playingIndex(face);
  const layout = face.style?.layout ?? (index ? 'playing_card' : 'standard');
  if (layout === 'playing_card') return playingCard(parts, index ?? plainIndex(parts));
  if (layout === 'full_art' && frame.density !== 'brief') return fullArt(parts);
  return layout === 'landscape' && frame.density === 'full' ? landscape(parts) : standard(parts);
}

export function drawFace(face: CardFace, frame: Frame, measure: Measure): Drawing {
  const parts = new Parts(face, frame, measure);
  return { frame, marks: marksOf(parts), cut: [...parts.cut] };
}

/** One colour runs to the edge, so that a back that is printed a little off does not mark the card. */
export function drawBack(back: Back, frame: Frame, measure: Measure): Drawing {
  const { color = BACK_COLOR, icon, image, text = '' } = back;
  const card = boxOf(frame);
  const inner = inset(card, frame.density === 'full' ? 0.9 : 0.5);
  const [ground, ink] = frame.savesInk ? [WHITE, onWhite(color)] : [color, inkOn(color)];
  const marks: Mark[] = [panel(inset(card, -frame.bleed), ground)];
  if (!frame.savesInk) marks.push(...ornament(inner, color, '', 'lattice'));
  marks.push(outline(inner, mix(ground, ink, 0.55), 0.1));
  if (image && !frame.savesInk) marks.push({ kind: 'picture', hash: image, box: inset(card, -frame.bleed) });

  const room = { width: inner.width - 2.4, height: inner.height * 0.3 };
  const style = { font: 'title', size: 1.6, leading: 1.1, smallest: frame.smallest } as const;
  const words = fitText(text.trim() ? [[text]] : [], room, style, measure);
  const size = icon ? Math.min(room.width, inner.height * 0.45) * 0.8 : 0;
  const height = size + words.height + (size && words.height && 0.5);
  if (height > 0) {
    const [x, top] = [card.width / 2, (card.height - height) / 2];
    const width = Math.max(size, words.width);
    const plate = inset({ x: x - width / 2, y: top, width, height }, -0.7);
    marks.push({ ...outline(plate, mix(ground, ink, 0.55), 0.1, 0.6), fill: ground });
    if (icon) marks.push({ kind: 'icon', name: icon, x, y: top + size / 2, size, fill: ink });
    marks.push(...words.at(x, top + height - words.height, ink));
  }
  return { frame, marks, cut: words.isCut ? ['words'] : [] };
}
