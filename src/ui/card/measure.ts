import { createSubscriber } from 'svelte/reactivity';
import { FONTS, type FontId, type Measure } from '../../files/cards/drawing';

/** Text is measured and painted this large and then scaled, since browsers round the sizes of small letters. */
export const FONT_PIXELS = 100;

export const cssFont = (font: FontId): string =>
  `${FONTS[font].weight} ${FONT_PIXELS}px "${FONTS[font].family}", sans-serif`;

function createMeasure(): Measure {
  const context = document.createElement('canvas').getContext('2d')!;
  const widths = new Map<string, number>();
  return (text, font) => {
    const key = `${font} ${text}`;
    if (!widths.has(key)) {
      context.font = cssFont(font);
      widths.set(key, context.measureText(text).width / FONT_PIXELS);
    }
    return widths.get(key)!;
  };
}

let measure = createMeasure();
document.fonts.addEventListener('loadingdone', () => (measure = createMeasure()));

const subscribe = createSubscriber((update) => {
  document.fonts.addEventListener('loadingdone', update);
  return () => document.fonts.removeEventListener('loadingdone', update);
});

/** Whatever reads this is worked out again when a font arrives, because widths then change. */
export function screenMeasure(): Measure {
  subscribe();
  return measure;
}

/** A measure that is final for this text. */
export async function settledMeasure(text: string): Promise<Measure> {
  const letters = [...new Set(text)].join('');
  await Promise.all(Object.keys(FONTS).map((font) => document.fonts.load(cssFont(font as FontId), letters)));
  await document.fonts.ready;
  return createMeasure();
}
