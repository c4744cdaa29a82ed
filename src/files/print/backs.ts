import { entriesOf, withoutUndefined } from '../../fx/json';
import type { Back } from '../../game/card-style';
import type { Draft } from '../../game/draft';
import { asObject, asText, getAt } from '../../game/edits/keys';

export interface Backs {
  /** The game's own, and then each that a deck or a zone has. */
  all: Back[];
  /** Cards that start alike share one object. */
  of: (start: { deck?: string; zone?: string }) => Back;
}

/** Read from the draft, so that a game with errors has backs too. */
function readBack(given: unknown): Back {
  const [text, color, icon, image] = ['text', 'color', 'icon', 'image'].map(
    (key) => asText(asObject(given)[key]) || undefined,
  );
  return withoutUndefined({ text, icon, image, color: color?.match(/^#[\da-f]{6}$/i)?.[0] });
}

/** A deck's back comes before its zone's, and that before the game's, which bears the game's name unless it has a picture. */
export function backsOf(draft: Draft): Backs {
  const named = (back: Back): Back => (back.image ? back : { text: asText(draft.label), ...back });
  const usual = readBack(getAt(draft, ['card_style', 'back']));
  const general = named(usual);
  const [decks, zones] = [draft.decks, draft.zones].map(
    (section) =>
      new Map(
        entriesOf(section)
          .map(([id, entry]): [string, Back] => [id, readBack(asObject(entry).back)])
          .filter(([, back]) => Object.keys(back).length > 0)
          .map(([id, back]) => [id, named(withoutUndefined({ color: usual.color, ...back }))]),
      ),
  );
  return {
    all: [general, ...decks.values(), ...zones.values()],
    of: ({ deck = '', zone = '' }) => decks.get(deck) ?? zones.get(zone) ?? general,
  };
}
