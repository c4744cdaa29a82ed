import {
  Duplex,
  PDFDocument,
  PDFName,
  PrintScaling,
  type PDFDict,
  type PDFImage,
  type PDFRef,
} from '@cantoo/pdf-lib';
import svgpath from 'svgpath';
import { emOf } from '../cards/draw';
import {
  boxOf,
  covering,
  ICON_GRID,
  inset,
  type Box,
  type IconMark,
  type Mark,
  type Measure,
  type PictureMark,
  type ShapeMark,
  type TextMark,
} from '../cards/drawing';
import { channels } from '../cards/palette';
import { drawSide, turnOf, type Page, type Side } from './page';
import { PdfFonts, type FontFiles } from './pdf-fonts';
import type { SheetSettings } from './sheets';

export interface Bitmap {
  bytes: Uint8Array;
  type: string;
}

/** What the PDF needs from the browser. */
export interface PdfHost {
  fonts: FontFiles;
  icon: (name: string) => Promise<string | undefined>;
  /** A PNG or a JPEG. */
  picture: (hash: string) => Promise<Bitmap | undefined>;
  /** For text that the PDF's fonts lack. The picture's box is at a size of 1, from the middle of the baseline. */
  measure: Measure;
  lettering: (mark: TextMark) => Promise<Bitmap & { box: Box }>;
  /** Awaited before each page. It may throw, to cancel. */
  onPage: (done: number, total: number) => Promise<void>;
}

export interface Pdf {
  bytes: Uint8Array;
  /** The sides on which something was cut, with the parts. */
  cut: Map<Side, string[]>;
  /** The letters that had to be placed as pictures. */
  lacking: string[];
}

const POINTS_PER_MM = 72 / 25.4;

const numbers = (...values: number[]): string => values.map((value) => Number(value.toFixed(5))).join(' ');
const color = (hex: string): string => numbers(...channels(hex).map((value) => value / 255));
const clipTo = ({ x, y, width, height }: Box): string => `${numbers(x, y, width, height)} re W n`;

/** Moves the origin, turns clockwise and scales. */
function placing(x: number, y: number, turn: number, scale: number): string {
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((turn * Math.PI) / 180) * scale);
  return `${numbers(cos, sin, -sin, cos, x, y)} cm`;
}

/** A PDF knows only lines and cubic curves. */
function pathOperators(path: string): string {
  const operators: string[] = [];
  svgpath(path)
    .abs()
    .unarc()
    .unshort()
    .iterate(([command, ...values], _index, x, y) => {
      const [a, b, c, d] = values as number[];
      if (command === 'H') operators.push(`${numbers(a, y)} l`);
      else if (command === 'V') operators.push(`${numbers(x, a)} l`);
      else if (command === 'Q')
        operators.push(
          `${numbers((x + 2 * a) / 3, (y + 2 * b) / 3, (c + 2 * a) / 3, (d + 2 * b) / 3, c, d)} c`,
        );
      else if (command === 'Z' || command === 'z') operators.push('h');
      else operators.push(`${numbers(...(values as number[]))} ${command.toLowerCase()}`);
    });
  return operators.join(' ');
}

/** Paints marks as PDF operators, with y running down. Each side, icon and picture is stored once. */
class Painter {
  readonly cut = new Map<Side, string[]>();
  readonly lacking = new Set<string>();
  readonly resources: PDFRef;
  private readonly listed: Record<'Font' | 'XObject', PDFDict>;
  private readonly stored = new Map<unknown, unknown>();
  private readonly fonts: PdfFonts;

  constructor(
    private readonly document: PDFDocument,
    private readonly host: PdfHost,
  ) {
    const { context } = document;
    this.fonts = new PdfFonts(document, host.fonts);
    this.listed = { Font: context.obj({}), XObject: context.obj({}) };
    this.resources = context.register(context.obj(this.listed));
  }

  readonly measure: Measure = (text, font) =>
    this.fonts.lacking(text, font).length > 0 ? this.host.measure(text, font) : this.fonts.width(text, font);

  private nameOf(kind: 'Font' | 'XObject', ref: PDFRef): string {
    const name = PDFName.of(`R${ref.objectNumber}`);
    this.listed[kind].set(name, ref);
    return name.toString();
  }

  private async once<Value>(key: unknown, make: () => Promise<Value>): Promise<Value> {
    if (!this.stored.has(key)) this.stored.set(key, await make());
    return this.stored.get(key) as Value;
  }

  /** Stores operators, clipped to the box, and gives the one that paints them. */
  private form(operators: string, { x, y, width, height }: Box): string {
    const { context } = this.document;
    const BBox = [x, y, x + width, y + height];
    const stream = context.flateStream(operators, {
      Type: 'XObject',
      Subtype: 'Form',
      BBox,
      Resources: this.resources,
    });
    return `${this.nameOf('XObject', context.register(stream))} Do`;
  }

  private embed({ bytes, type }: Bitmap): Promise<PDFImage> {
    return type === 'image/png' ? this.document.embedPng(bytes) : this.document.embedJpg(bytes);
  }

  private image(image: PDFImage, { x, y, width, height }: Box): string {
    return `${numbers(width, 0, 0, -height, x, y + height)} cm ${this.nameOf('XObject', image.ref)} Do`;
  }

  private shape({ path, fill, stroke, clip }: ShapeMark): string {
    const pen = stroke ? `${color(stroke.color)} RG ${numbers(stroke.width)} w` : '';
    const paint = fill && stroke ? 'B' : fill ? 'f' : 'S';
    return `${clip ? clipTo(clip) : ''} ${fill ? `${color(fill)} rg` : ''} ${pen} ${pathOperators(path)} ${paint}`;
  }

  private async icon(mark: IconMark): Promise<string> {
    const path = 'path' in mark ? mark.path : await this.host.icon(mark.name);
    if (!path) return '';
    const grid = { x: 0, y: 0, width: ICON_GRID, height: ICON_GRID };
    const form = await this.once(path, () => Promise.resolve(this.form(`${pathOperators(path)} f`, grid)));
    const centred = placing(-ICON_GRID / 2, -ICON_GRID / 2, 0, 1);
    return `${color(mark.fill)} rg ${placing(mark.x, mark.y, mark.turn ?? 0, mark.size / ICON_GRID)} ${centred} ${form}`;
  }

  private async picture({ hash, box }: PictureMark): Promise<string> {
    const image = await this.once(`picture ${hash}`, async () => {
      const bitmap = await this.host.picture(hash);
      return bitmap && this.embed(bitmap);
    });
    return image ? `${clipTo(box)} ${this.image(image, covering(box, image))}` : '';
  }

  private async text(mark: TextMark): Promise<string> {
    const { text, font, fill } = mark;
    const origin = placing(mark.x, mark.y, mark.turn ?? 0, mark.size);
    const lacking = this.fonts.lacking(text, font);
    for (const letter of lacking) this.lacking.add(letter);
    const operators = await this.once(`text ${font} ${fill} ${mark.rightToLeft} ${text}`, async () => {
      if (lacking.length > 0) {
        const lettering = await this.host.lettering(mark);
        return this.image(await this.embed(lettering), lettering.box);
      }
      const shown = await this.fonts.show(text, font, ({ ref }) => this.nameOf('Font', ref));
      return `${color(fill)} rg BT ${numbers(1, 0, 0, -1, -this.fonts.width(text, font) / 2, 0)} Tm ${shown} ET`;
    });
    return `${origin} ${operators}`;
  }

  private async marks(marks: Mark[]): Promise<string> {
    const operators: string[] = [];
    for (const mark of marks) {
      if (mark.kind === 'shape') operators.push(this.shape(mark));
      else if (mark.kind === 'icon') operators.push(await this.icon(mark));
      else operators.push(await (mark.kind === 'text' ? this.text(mark) : this.picture(mark)));
    }
    return operators.map((each) => `q ${each} Q`).join('\n');
  }

  /** Paints the side with its centre at the origin. */
  private side(side: Side): Promise<string> {
    return this.once(side, async () => {
      const { frame, marks, cut } = drawSide(side, this.measure);
      if (cut.length > 0) this.cut.set(side, cut);
      const form = this.form(await this.marks(marks), inset(boxOf(frame), -frame.bleed));
      return `${placing(-frame.width / 2, -frame.height / 2, 0, 1)} ${form}`;
    });
  }

  async page({ height, cards, marks }: Page): Promise<string> {
    const operators = [`${numbers(POINTS_PER_MM, 0, 0, -POINTS_PER_MM, 0, height * POINTS_PER_MM)} cm`];
    for (const card of cards)
      operators.push(
        `q ${placing(card.x, card.y, turnOf(card), emOf(card.side.size))} ${await this.side(card.side)} Q`,
      );
    return [...operators, await this.marks(marks)].join('\n');
  }
}

const DUPLEX = { none: Duplex.Simplex, long: Duplex.DuplexFlipLongEdge, short: Duplex.DuplexFlipShortEdge };

/** `pagesOf` is given the PDF's own measure, for text that it sets itself. */
export async function writePdf(
  { title, backs }: { title: string; backs: SheetSettings['backs'] },
  pagesOf: (measure: Measure) => Page[],
  host: PdfHost,
): Promise<Pdf> {
  const document = await PDFDocument.create({ updateMetadata: false });
  document.setTitle(title);
  document.setCreator('Verb Forge');
  const preferences = document.catalog.getOrCreateViewerPreferences();
  preferences.setPrintScaling(PrintScaling.None);
  preferences.setDuplex(DUPLEX[backs]);

  const { context } = document;
  const painter = new Painter(document, host);
  const pages = pagesOf(painter.measure);
  for (const [index, page] of pages.entries()) {
    await host.onPage(index, pages.length);
    const { node } = document.addPage([page.width * POINTS_PER_MM, page.height * POINTS_PER_MM]);
    node.set(PDFName.Resources, painter.resources);
    node.set(PDFName.Contents, context.register(context.flateStream(await painter.page(page))));
  }
  return { bytes: await document.save(), cut: painter.cut, lacking: [...painter.lacking] };
}
