import { covering, ICON_GRID, type Mark, type TextMark } from '../../files/cards/drawing';
import { cssFont, FONT_PIXELS } from './measure';

type Context = OffscreenCanvasRenderingContext2D;

export interface Assets {
  icon: (name: string) => Promise<string | undefined>;
  /** The caller closes it. */
  picture: (hash: string) => Promise<ImageBitmap | undefined>;
}

export function place(context: Context, x: number, y: number, turn: number, scale: number): void {
  context.translate(x, y);
  context.rotate((turn * Math.PI) / 180);
  context.scale(scale, scale);
}

export function paintText(
  context: Context,
  { text, x, y, size, font, fill, rightToLeft, turn = 0 }: TextMark,
): void {
  place(context, x, y, turn, size / FONT_PIXELS);
  context.font = cssFont(font);
  context.fillStyle = fill;
  context.textAlign = 'center';
  context.direction = rightToLeft ? 'rtl' : 'ltr';
  context.fillText(text, 0, 0);
}

async function paintMark(context: Context, mark: Mark, assets: Assets): Promise<void> {
  const clip = mark.kind === 'picture' ? mark.box : mark.kind === 'shape' && mark.clip;
  if (clip) {
    context.beginPath();
    context.rect(clip.x, clip.y, clip.width, clip.height);
    context.clip();
  }
  if (mark.kind === 'text') paintText(context, mark);
  else if (mark.kind === 'picture') {
    const picture = await assets.picture(mark.hash);
    if (!picture) return;
    const { x, y, width, height } = covering(mark.box, picture);
    context.drawImage(picture, x, y, width, height);
    picture.close();
  } else {
    const path = new Path2D('path' in mark ? mark.path : await assets.icon(mark.name));
    if (mark.kind === 'icon') {
      place(context, mark.x, mark.y, mark.turn ?? 0, mark.size / ICON_GRID);
      context.translate(-ICON_GRID / 2, -ICON_GRID / 2);
    }
    if (mark.fill) {
      context.fillStyle = mark.fill;
      context.fill(path);
    }
    if (mark.kind === 'shape' && mark.stroke) {
      [context.strokeStyle, context.lineWidth] = [mark.stroke.color, mark.stroke.width];
      context.stroke(path);
    }
  }
}

export async function paintMarks(context: Context, marks: Mark[], assets: Assets): Promise<void> {
  for (const mark of marks) {
    context.save();
    await paintMark(context, mark, assets);
    context.restore();
  }
}
