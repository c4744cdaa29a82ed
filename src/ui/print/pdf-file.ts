import type { Measure, TextMark } from '../../files/cards/drawing';
import type { Page } from '../../files/print/page';
import { writePdf, type Bitmap, type PdfHost } from '../../files/print/pdf';
import type { FontFiles } from '../../files/print/pdf-fonts';
import { rulesPages, type RuleParagraph } from '../../files/print/rules';
import type { SheetSettings } from '../../files/print/sheets';
import { paintText } from '../card/canvas';
import { FONT_PIXELS, settledMeasure } from '../card/measure';
import { jpegOrPng } from '../card/redraw';
import type { PrintJob } from './job.svelte';
import { bytesOf } from './paint';

// A PDF cannot use the screen's variable fonts, so these are the same designs at fixed weights.
const FONT_ADDRESSES = import.meta.glob<string>(
  [
    '/node_modules/@fontsource/inter/files/inter-*-{400,700}-normal.woff',
    '/node_modules/@fontsource/source-serif-4/files/source-serif-4-*-600-normal.woff',
  ],
  { query: '?url', import: 'default', eager: true, exhaustive: true },
);
const MOST_LETTERS_NAMED = 12;

async function fetchFont(address: string): Promise<Uint8Array> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok)
    throw new Error('The PDF’s fonts could not be loaded. They need a connection the first time.');
  return bytesOf(await response.blob());
}

async function loadFonts(): Promise<FontFiles> {
  const isLatin = (file: string): number => Number(/-latin-\d/.test(file));
  const files = Object.keys(FONT_ADDRESSES).sort((a, b) => isLatin(b) - isLatin(a));
  const [text, bold, title] = await Promise.all(
    [400, 700, 600].map((weight) =>
      Promise.all(
        files.filter((file) => file.includes(`-${weight}-`)).map((file) => fetchFont(FONT_ADDRESSES[file])),
      ),
    ),
  );
  return { text, bold, title };
}

async function encoded(picture: ImageBitmap): Promise<Bitmap> {
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  canvas.getContext('2d')!.drawImage(picture, 0, 0);
  picture.close();
  const blob = await jpegOrPng(canvas);
  return { bytes: await bytesOf(blob), type: blob.type };
}

async function lettering(mark: TextMark, measure: Measure): ReturnType<PdfHost['lettering']> {
  const width = Math.ceil(measure(mark.text, mark.font) + 0.5);
  const box = { x: -width / 2, y: -1.25, width, height: 1.75 };
  const canvas = new OffscreenCanvas(box.width * FONT_PIXELS, box.height * FONT_PIXELS);
  const origin = { x: -box.x * FONT_PIXELS, y: -box.y * FONT_PIXELS };
  paintText(canvas.getContext('2d')!, { ...mark, ...origin, size: FONT_PIXELS, turn: 0 });
  return { bytes: await bytesOf(await canvas.convertToBlob()), type: 'image/png', box };
}

export interface PdfContents extends SheetSettings {
  title: string;
  sheets: Page[];
  rules: RuleParagraph[];
}

export async function makePdf(contents: PdfContents, job: PrintJob): Promise<Uint8Array> {
  const { sheets, rules, paper } = contents;
  const sides = new Set(sheets.flatMap(({ cards }) => cards.map(({ side }) => side)));
  const [fonts, measure] = await Promise.all([
    loadFonts(),
    settledMeasure(JSON.stringify([...sides, rules])),
  ]);
  const { bytes, cut, lacking } = await writePdf(
    contents,
    (own) => [...sheets, ...rulesPages(rules, paper, own)],
    {
      fonts,
      measure,
      icon: job.icon,
      picture: (hash) => job.picture(hash).then((picture) => picture && encoded(picture)),
      lettering: (mark) => lettering(mark, measure),
      onPage: (done, total) => job.step(done, total),
    },
  );
  for (const [side, parts] of cut) job.warnOfCuts(side, parts);
  if (lacking.length > 0) {
    const named =
      lacking.slice(0, MOST_LETTERS_NAMED).join(' ') + (lacking.length > MOST_LETTERS_NAMED ? ' …' : '');
    job.warn(
      `The PDF’s fonts lack some characters (${named}). Lines with them are pictures in this computer’s fonts: they print as the preview shows, but cannot be searched or copied.`,
    );
  }
  return bytes;
}
