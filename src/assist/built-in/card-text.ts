import { withoutUndefined } from '../../fx/json';
import type { Draft } from '../../game/draft';
import { asObject, getAt, pathOf } from '../../game/edits/keys';
import { readText, withMeaning } from '../card-text';
import type { Need } from '../card-text/needs';
import { cardsToRead } from '../cards';
import { HOMES, keysOf, type ChangeKind } from '../suggestion';
import { quoted } from './words';
import type { Workshop } from './workshop';

/** Proposes what a reading needs. It gives false, and proposes nothing, if a suggestion cannot hold it all. */
export function proposeNeeds(shop: Workshop, needs: readonly Need[]): boolean {
  const changes = needs.flatMap(({ keys, value }) => {
    const kind = (Object.keys(HOMES) as ChangeKind[]).find((home) => HOMES[home][0] === keys[0]);
    return kind
      ? { kind, id: String(keys[1]), fields: asObject(value), reason: 'A card’s text needs it.' }
      : [];
  });
  if (changes.length < needs.length) return false;
  const known = new Set(shop.suggestion.changes.map((change) => pathOf(keysOf(change))));
  for (const change of changes) if (!known.has(pathOf(keysOf(change)))) shop.add(change);
  return true;
}

export function suggestAbilities(shop: Workshop, draft: Draft, redo: boolean): void {
  for (const { id, label, text } of cardsToRead(draft, redo)) {
    const reading = readText(draft, text, id);
    if (reading.status === 'unread') {
      const sentences = reading.unread.map(({ start, end }) => quoted(text.slice(start, end)));
      shop.note(`${label}: ${sentences.join(', ')} was not understood, so the card is left alone.`);
    } else if (reading.status === 'whole' && proposeNeeds(shop, reading.meaning.needs)) {
      const { abilities, attributes, keywords, text_check } = withMeaning(
        asObject(getAt(draft, ['cards', id])),
        reading.meaning,
      );
      shop.add({
        kind: 'card',
        id,
        fields: { abilities, ...withoutUndefined({ attributes, keywords }), text_check },
        reason: '',
      });
    } else shop.note(`${label}: ${quoted(text)} needs a decision of yours. Settle it under Cards, in Texts.`);
  }
}
