import { buildImported } from '../../assist/sheet-texts';
import { doubtDoubledFeeds } from '../../files/sheets/feeds';
import { labelOf, nameKey, objectAt } from '../../files/sheets/ids';
import { planImport, type CardRef, type Plan } from '../../files/sheets/plan';
import type { SheetReading } from '../../files/sheets/reading';
import { quoted, someOf } from '../../files/sheets/remarks';
import { findStartingDeck, zoneForSheet, zonesOf } from '../../files/sheets/starts';
import { compileGame } from '../../game/compile';
import type { Draft } from '../../game/draft';
import { asText } from '../../game/edits/keys';
import { textFault } from '../../game/text-checks';
import { plural } from '../../lab/figures';

export interface Imported {
  draft: Draft;
  /** In the sheet's order. */
  cards: { id: string; read: 'whole' | 'none' | 'blank' }[];
  warnings: string[];
  notes: string[];
}

const namesOf = (cards: Pick<CardRef, 'label'>[]): string => someOf(cards.map(({ label }) => quoted(label)));

function doubtsOf({ added, changed, missing, newCards, renames }: Plan, draft: Draft): string[] {
  const { faces, problems } = compileGame(draft);
  const others = new Set(missing.map(({ label }) => nameKey(label)));
  const namesakes = added.filter(({ label }) => others.has(nameKey(label)));
  const overruled = changed.filter(({ changes }) => changes.some(({ doubt, ticked }) => doubt && ticked));
  const untrue = faces.filter((face) => face.untrue);
  const errors = problems.filter(({ severity }) => severity === 'error');
  const doubts: [count: number, words: string][] = [
    [
      namesakes.length,
      `The game has its own ${namesOf(namesakes)}, so the sheet’s were added as separate cards.`,
    ],
    [overruled.length, `The sheet replaced values that were set in the game: ${namesOf(overruled)}.`],
    [
      newCards.filter((card) => card.wasLeftOut).length,
      `Added again, although deleted since an earlier import: ${namesOf(newCards.filter((card) => card.wasLeftOut))}.`,
    ],
    [
      renames.length,
      `Added as new, although they may be earlier cards renamed: ${namesOf(renames.map(({ row }) => row))}.`,
    ],
    [untrue.length, `These cards do not do what they say yet: ${namesOf(untrue)}.`],
    [errors.length, `The game has ${plural(errors.length, 'error')}, which the command check lists.`],
  ];
  return [...doubts.flatMap(([count, words]) => (count > 0 ? words : [])), ...doubtDoubledFeeds(draft)];
}

/** The game with the sheet's cards, built from their texts. No questions can be asked, so the sheet decides. */
export function importCards(game: Draft, reading: SheetReading): Imported {
  const deck = findStartingDeck(game, reading);
  const plan = planImport(game, reading, {
    zone: zoneForSheet(game, reading),
    zones: new Map(zonesOf(deck)),
    keepsNamesakes: true,
    prefersSheet: true,
  });
  if (plan.refusal) throw new Error(plan.refusal);
  const draft = buildImported(plan, { rebuilds: true });
  const cards = reading.cards.map(({ place }): Imported['cards'][number] => {
    const id = plan.ids.get(place)!;
    const card = objectAt(objectAt(draft, 'cards'), id);
    return { id, read: !asText(card.text).trim() ? 'blank' : textFault(card) ? 'none' : 'whole' };
  });
  const zone = deck && labelOf(deck.zone, objectAt(game, 'zones')[deck.zone]);
  const notes = deck
    ? [`Each player’s ${zone} starts with ${namesOf(deck.cards)}, because ${deck.evidence}.`]
    : [];
  return { draft, cards, warnings: doubtsOf(plan, draft), notes };
}
