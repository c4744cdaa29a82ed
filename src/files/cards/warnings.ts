import { listOf } from '../../fx/english';
import type { CardFace } from '../../game/card-face';
import { unknownTokens } from './content';
import { drawFace, printFrame, sizeOf } from './draw';
import type { Measure } from './drawing';

export const cutWarning = (parts: string[]): string[] =>
  parts.length > 0 ? [`There is no room for all of its ${listOf(parts, 'and')}.`] : [];

/** What would keep this card from printing as the designer means it to. */
export function printWarnings(face: CardFace, measure: Measure): string[] {
  const { cut } = drawFace(face, printFrame(sizeOf(face), face), measure);
  const tokens = [...new Set(unknownTokens(face))];
  return [
    ...cutWarning(cut),
    ...tokens.map((token) => `${token} names no tracker, tag or attribute, and prints as typed.`),
  ];
}
