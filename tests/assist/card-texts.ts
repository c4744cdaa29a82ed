import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { readerOf } from '../../src/assist/card-text/reader';
import { draftOf } from '../support/games';

export const rowsOf = (name) =>
  Papa.parse(readFileSync(`tests/assist/texts/${name}.csv`, 'utf8'), { header: true, skipEmptyLines: true })
    .data;

export const idOf = (name) => name.toLowerCase().replaceAll(' ', '_');

/** The deck-builder starter, with these cards in its market's deck. */
export function starterWith(cards, more = {}) {
  const starter = draftOf('starters/deck-builder');
  const added = Object.entries(cards).map(([id, card]) => [
    id,
    { zone: 'market_deck', copies: 3, attributes: { cost: 1 }, ...card },
  ]);
  return { ...starter, ...more, cards: { ...starter.cards, ...Object.fromEntries(added) } };
}

/** The generated text of some abilities, and whether reading it gives abilities that compile alike. */
export function roundTrip(draft, fields, cardId = '') {
  const reader = readerOf(draft);
  const [rule, { wording }] = reader.compile({
    abilities: [],
    attributes: {},
    keywords: {},
    needs: [],
    ...fields,
  });
  const text = wording.join('\n');
  const reading = reader.read(text, cardId);
  const isRead = reading.status === 'whole';
  return { text, isRead, isSame: isRead && reader.compile(reading.meaning)[0] === rule };
}
