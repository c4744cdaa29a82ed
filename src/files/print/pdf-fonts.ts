import type { PDFDocument, PDFFont } from '@cantoo/pdf-lib';
import * as fontkit from 'fontkit/core';
import { WOFFFont } from 'fontkit/formats/WOFFFont';
import type { FontId } from '../cards/drawing';
import { groupedBy } from './page';

fontkit.registerFormat(WOFFFont);

/** The WOFF files of each font. Each holds some scripts. */
export type FontFiles = Record<FontId, Uint8Array[]>;

/** One glyph for each letter, so that the text can be searched and copied. */
const features = (): Record<string, boolean> => ({ liga: false, calt: false });

interface FontFile {
  bytes: Uint8Array;
  font: fontkit.Font;
  embedded?: PDFFont;
}

/** The fonts of a PDF. They measure its text too, so that it is set alike whichever browser makes it. */
export class PdfFonts {
  private readonly files: Record<string, FontFile[]>;
  private readonly widths = new Map<string, number>();

  constructor(
    private readonly document: PDFDocument,
    files: FontFiles,
  ) {
    document.registerFontkit(fontkit as Parameters<PDFDocument['registerFontkit']>[0]);
    const opened = Object.entries(files).map(([id, list]) => [
      id,
      list.map((bytes) => ({ bytes, font: fontkit.create(bytes) as fontkit.Font })),
    ]);
    this.files = Object.fromEntries(opened);
  }

  private fileFor(letter: string, id: FontId): FontFile | undefined {
    return this.files[id].find(({ font }) => font.hasGlyphForCodePoint(letter.codePointAt(0)!));
  }

  /** The letters of the text that the font lacks. */
  lacking(text: string, id: FontId): string[] {
    return [...text].filter((letter) => !this.fileFor(letter, id));
  }

  private runs(text: string, id: FontId): { file: FontFile; text: string }[] {
    let run = 0;
    const letters = [...text.replaceAll('\u00a0', ' ')].map((letter) => ({
      letter,
      file: this.fileFor(letter, id)!,
    }));
    const numbered = letters.map((each, index) => ({
      ...each,
      run: each.file === letters[index - 1]?.file ? run : ++run,
    }));
    return groupedBy(numbered, (each) => each.run).map((group) => ({
      file: group[0].file,
      text: group.map(({ letter }) => letter).join(''),
    }));
  }

  /** At a size of 1. The font must have every letter. */
  width(text: string, id: FontId): number {
    const key = `${id} ${text}`;
    if (!this.widths.has(key)) {
      const widths = this.runs(text, id).map(
        ({ file: { font }, text: run }) => font.layout(run, features()).advanceWidth / font.unitsPerEm,
      );
      this.widths.set(
        key,
        widths.reduce((sum, width) => sum + width, 0),
      );
    }
    return this.widths.get(key)!;
  }

  /** The operators that show the text, kerned, at a size of 1. `nameOf` lists a font among the page's resources. */
  async show(text: string, id: FontId, nameOf: (font: PDFFont) => string): Promise<string> {
    const operators: string[] = [];
    for (const { file, text: run } of this.runs(text, id)) {
      file.embedded ??= await this.document.embedFont(file.bytes, { subset: true, features: features() });
      const codes = file.embedded.encodeText(run).asString().match(/.{4}/g) ?? [];
      const { glyphs, positions } = file.font.layout(run, features());
      const kerned = codes.map((code, index) => {
        const closer = Math.round(
          ((glyphs[index].advanceWidth - positions[index].xAdvance) * 1000) / file.font.unitsPerEm,
        );
        return `<${code}>${closer || ''}`;
      });
      operators.push(`${nameOf(file.embedded)} 1 Tf [${kerned.join('')}] TJ`);
    }
    return operators.join(' ');
  }
}
