import { edited, HAUL } from './haul';

/** The turns that each player gets. */
export const DUSK = 'endings.0.when.expr.>=.1.*.0';

export const worthOf = (card) => `cards.${card}.attributes.worth`;

/** Alone, and won with a catch worth 230. More turns make it easier. */
export const SOLO = {
  ...HAUL,
  players: { min: 1, max: 1 },
  endings: [
    { ...HAUL.endings[0], result: 'nobody_wins' },
    {
      id: 'full',
      label: 'Full',
      result: 'everyone_wins',
      when: { expr: { '>=': [HAUL.scoring.score.expr, 230] } },
    },
  ],
};

const deck = (label, own) => ({ label, zone: 'sea', cards: { cod: 2, pike: 2, eel: 2, [own]: 2 } });

/** Each player fishes a sea of their own, and only the deep one has Tuna. */
export const ANGLERS = edited({
  players: { min: 2, max: 2, decks: ['deep', 'shallow'] },
  'zones.sea.scope': 'player',
  decks: { deep: deck('Deep', 'tuna'), shallow: deck('Shallow', 'sprat') },
  ...Object.fromEntries(
    ['sprat', 'cod', 'pike', 'eel', 'tuna'].map((id) => [
      `cards.${id}`,
      { label: HAUL.cards[id].label, attributes: HAUL.cards[id].attributes },
    ]),
  ),
});
