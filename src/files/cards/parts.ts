import type { CardFace } from '../../game/card-face';
import { badgesOf, paragraphsOf, piecesOf, typeLineOf, type Badge } from './content';
import { outline, panel, type Box, type Frame, type Mark, type Measure } from './drawing';
import { ornament } from './ornament';
import { INK, inkOn, mix, onWhite, paletteOf, type Palette } from './palette';
import { fitText, type Paragraph, type TextBlock, type TextStyle } from './text';

/** A part that has been measured, and can be put anywhere by its top left corner. */
export interface Part {
  width: number;
  height: number;
  at: (x: number, y: number) => Mark[];
}

const NOTHING: Part = { width: 0, height: 0, at: () => [] };
const GAP = 0.25;
const SHORT_TEXT = 28;

/** The parts that layouts are made of, for one card. It notes whatever has to be cut. */
export class Parts {
  readonly cut = new Set<string>();
  readonly palette: Palette;
  readonly badges: Badge[];

  constructor(
    readonly face: CardFace,
    readonly frame: Frame,
    private readonly measure: Measure,
  ) {
    this.palette = paletteOf(face.color, frame.savesInk);
    this.badges = badgesOf(face);
  }

  get paragraphs(): Paragraph[] {
    return this.frame.density === 'brief' ? [] : paragraphsOf(this.face, this.badges);
  }

  /** `name` is what a warning calls this text. Without one, the fit is only a trial. */
  fit(
    paragraphs: Paragraph[],
    room: Pick<Box, 'width' | 'height'>,
    style: TextStyle,
    name?: string,
  ): TextBlock {
    const block = fitText(paragraphs, room, { ...style, smallest: this.frame.smallest }, this.measure);
    if (block.isCut && name) this.cut.add(name);
    return block;
  }

  private badge({ pieces, label, isCost }: Badge, widest: number, size: number): Part {
    const room = { width: widest - 0.8 * size, height: 2.4 * size };
    const text = this.fit([pieces], room, { font: 'bold', size, leading: 1.12 }, label.toLowerCase());
    const height = Math.max(1.6 * size, text.height + 0.4 * size);
    const width = Math.max(1.6 * size, text.width + 0.8 * size);
    const { cost, band, tint } = this.palette;
    const at: Part['at'] = (x, y) => [
      {
        ...outline({ x, y, width, height }, isCost ? '#b98a1c' : mix(band, tint, 0.5), 0.07, 0.8 * size),
        fill: isCost ? cost : band,
      },
      ...text.at(x + width / 2, y + (height - text.height) / 2, INK),
    ];
    return { width, height, at };
  }

  /** The badges of one place in rows, made smaller until they fit the room. */
  cluster(place: Badge['place'], room: Pick<Box, 'width' | 'height'>, size: number): Part {
    const badges = this.badges.filter((badge) => badge.place === place);
    if (badges.length === 0) return NOTHING;
    const widthOf = (row: Part[]): number => row.reduce((sum, { width }) => sum + width + GAP, -GAP);
    const heightOf = (row: Part[]): number => Math.max(...row.map(({ height }) => height));
    const total = (rows: Part[][]): number => rows.reduce((sum, row) => sum + heightOf(row) + GAP, -GAP);
    const rows: Part[][] = [];
    for (const part of badges.map((badge) => this.badge(badge, room.width, size))) {
      const row = rows.at(-1);
      if (row && widthOf([...row, part]) <= room.width) row.push(part);
      else rows.push([part]);
    }
    if (total(rows) > room.height && size > this.frame.smallest)
      return this.cluster(place, room, Math.max(this.frame.smallest, size * 0.88));
    while (rows.length > 1 && total(rows) > room.height) {
      rows.pop();
      this.cut.add('attributes');
    }
    const width = Math.max(...rows.map(widthOf));
    const share = place.endsWith('left') ? 0 : place.endsWith('right') ? 1 : 0.5;
    const at: Part['at'] = (x, y) =>
      rows.flatMap((row, down) =>
        row.flatMap((part, across) =>
          part.at(
            x + (width - widthOf(row)) * share + widthOf(row.slice(0, across)) + GAP,
            y + total(rows.slice(0, down)) + GAP,
          ),
        ),
      );
    return { width, height: total(rows), at };
  }

  /** The badges of the two top corners, and the name between them unless it stands alone. */
  head(width: number, parts: 'both' | 'name' | 'badges' = 'both'): Part {
    const isFull = this.frame.density === 'full';
    const corner = (place: Badge['place']): Part =>
      parts === 'name'
        ? NOTHING
        : this.cluster(place, { width: width * (parts === 'both' ? 0.36 : 0.48), height: 3.6 }, 1.05);
    const [left, right] = [corner('top_left'), corner('top_right')];
    const [before, after] = [left, right].map((part) => (part.width > 0 ? part.width + GAP : 0));
    const label = parts === 'badges' ? [] : [piecesOf(this.face.label, { tokens: this.face.style?.tokens })];
    // Where a name is all that a card says, it can be a sentence.
    const tallest = !isFull ? 2.4 : this.paragraphs.length === 0 ? 5.4 : 2.9;
    const room = { width: width - before - after - 0.1, height: tallest };
    const name = this.fit(label, room, { font: 'title', size: isFull ? 1.2 : 1.1, leading: 1.08 }, 'name');
    const height = Math.max(1.7, name.height, left.height, right.height) + (isFull ? 0.7 : 0.5);
    const at: Part['at'] = (x, y) => [
      ...left.at(x, y + (height - left.height) / 2),
      ...name.at(x + before + 0.1, y + (height - name.height) / 2, INK, 'start'),
      ...right.at(x + width - right.width, y + (height - right.height) / 2),
    ];
    return { width, height, at };
  }

  /** A band right across `width`, with its words `margin` from each end. */
  types(width: number, margin: number): Part {
    if (this.face.types.length === 0 || this.frame.density === 'brief') return NOTHING;
    const room = { width: width - 2 * margin, height: this.frame.density === 'full' ? 1.9 : 1.1 };
    const text = this.fit([typeLineOf(this.face)], room, { font: 'bold', size: 0.76 }, 'types');
    const height = text.height + 0.35;
    const at: Part['at'] = (x, y) => [
      panel({ x, y, width, height }, this.palette.band),
      ...text.at(x + width / 2, y + 0.175, INK),
    ];
    return { width, height, at };
  }

  foot(width: number): Part {
    const height = this.frame.height * 0.26;
    const [left, right] = (['bottom_left', 'bottom_right'] as const).map((place) =>
      this.cluster(place, { width: width * 0.48, height: height / 1.5 }, 1),
    );
    const corners = Math.max(left.height, right.height);
    // With no text, the figures are what the card is about.
    const size = this.paragraphs.length === 0 && this.frame.density === 'full' ? 1.1 : 0.8;
    const middle = this.cluster('bottom', { width, height }, size);
    if (middle.height + corners === 0) return NOTHING;
    const isBetween = middle.width + 2 * (Math.max(left.width, right.width) + GAP) <= width;
    const bottom =
      GAP + (isBetween ? Math.max(middle.height, corners) : middle.height + (corners && corners + GAP));
    const at: Part['at'] = (x, y) => [
      ...middle.at(x + (width - middle.width) / 2, y + (isBetween ? bottom - middle.height : GAP)),
      ...left.at(x, y + bottom - left.height),
      ...right.at(x + width - right.width, y + bottom - right.height),
    ];
    return { width, height: bottom + (this.frame.density === 'full' ? 0.4 : GAP), at };
  }

  private get textStyle(): TextStyle {
    const isShort = this.face.text.join(' ').length <= SHORT_TEXT && this.paragraphs.length <= 2;
    const isFull = this.frame.density === 'full';
    return { font: 'text', size: isShort ? 1.15 : isFull ? 0.9 : 1, leading: isFull ? 1.24 : 1.16 };
  }

  /** The height that the text would like at this width. */
  textHeight(width: number): number {
    if (this.paragraphs.length === 0) return 0;
    return this.fit(this.paragraphs, { width, height: Infinity }, this.textStyle).height + 2.2 * GAP;
  }

  text({ x, y, width, height }: Box): Mark[] {
    if (this.paragraphs.length === 0) return [];
    const text = this.fit(this.paragraphs, { width, height: height - 2 * GAP }, this.textStyle, 'text');
    return text.at(x + width / 2, y + (height - text.height) / 2, INK);
  }

  /** The picture, over a pattern that shows where it is missing. An icon is centred in `clear`. */
  art(box: Box, clear = box): Mark[] {
    const { id, image, style } = this.face;
    const { tint } = this.palette;
    const { savesInk } = this.frame;
    if (box.height <= 0) return [];
    const marks = savesInk ? [] : ornament(box, tint, id);
    if (image && !savesInk) return [...marks, { kind: 'picture', hash: image, box }];
    const size = Math.min(clear.width, clear.height) * 0.8;
    if (!style?.icon || size < 1) return marks;
    const [x, y] = [clear.x + clear.width / 2, clear.y + clear.height / 2];
    return [
      ...marks,
      { kind: 'icon', name: style.icon, x, y, size, fill: savesInk ? onWhite(tint) : inkOn(tint) },
    ];
  }
}
