const fx = (preset: string, params: object, level?: string): object => ({
  authored: { level, preset, params },
});
const formula = (preset: string, params: object): object => fx(preset, params, 'formula');

const card = (label: string, coins: number, points: number): object => ({
  label,
  abilities: [
    {
      effects: Object.entries({ coins, points })
        .filter(([, amount]) => amount > 0)
        .map(([tracker, amount]) => fx('gain', { tracker, amount })),
    },
  ],
});

const twins = (labels: string[], cost: number, points: number): [string, object][] =>
  labels.map((label) => [
    label.toLowerCase(),
    { ...card(label, 1, points), zone: 'supply', copies: 30, attributes: { cost } },
  ]);

/**
 * A game with nothing to find. The players never affect each other and get the same number of turns,
 * and the cards of one price differ only in name.
 */
export const CONTROL = {
  format_version: 1,
  label: 'Control',
  players: { min: 2, max: 2 },
  zones: {
    deck: { label: 'Deck', visibility: 'nobody', shuffled: true, recycle: { from: 'discard' } },
    hand: { label: 'Hand', visibility: 'owner' },
    play: { label: 'In play', in_play: true },
    discard: { label: 'Discard pile' },
    supply: { label: 'Supply', scope: 'shared', piles: true },
  },
  trackers: { coins: { label: 'Coins', reset: 'turn' }, points: { label: 'Points' } },
  phases: [
    { id: 'main', label: 'Main' },
    {
      id: 'cleanup',
      label: 'Clean-up',
      automatic: true,
      on_enter: [
        fx('move_cards', { cards: { zones: 'hand, play' }, to: 'discard' }),
        fx('draw', { count: 5 }),
      ],
    },
  ],
  cards: {
    penny: { ...card('Penny', 1, 0), zone: 'deck', copies: 7 },
    pebble: { ...card('Pebble', 0, 1), zone: 'deck', copies: 3 },
    ...Object.fromEntries([
      ...twins(['Alder', 'Birch', 'Cedar', 'Damson'], 3, 2),
      ...twins(['Elm', 'Fir', 'Gorse', 'Hazel'], 5, 4),
    ]),
  },
  action_definitions: {
    play: { label: 'Play', ...fx('play_card', {}) },
    buy: { label: 'Buy', ...fx('buy', { from: ['supply'] }) },
    end_turn: { label: 'End turn', ...fx('end_turn', {}) },
  },
  setup: [fx('deal', { count: 5 })],
  endings: [
    {
      id: 'last_turn',
      label: 'Eight turns each',
      timing: 'turn_end',
      when: formula('compare', { a: formula('game_number', { fact: 'turn' }), op: '>=', b: 16 }),
    },
  ],
  scoring: { score: formula('tracker_value', { tracker: 'points' }) },
};

/** The control game with so many designs, five of which are for sale at a time. */
export function wideMarket(designs: number): object {
  const { penny, pebble } = CONTROL.cards;
  const wares = Array.from({ length: designs - 2 }, (_, at): [string, object] => {
    const [cost, coins] = [2 + (at % 6), at % 5 < 2 ? 2 : 1];
    const ware = card(`Ware ${at}`, coins, cost - coins);
    return [`ware_${at}`, { ...ware, zone: 'stock', copies: 1, attributes: { cost } }];
  });
  return {
    ...CONTROL,
    zones: {
      ...CONTROL.zones,
      stock: { label: 'Stock', scope: 'shared', visibility: 'nobody', shuffled: true },
      supply: { label: 'Row', scope: 'shared', refill: { from: 'stock', target: 5 } },
    },
    cards: { penny, pebble, ...Object.fromEntries(wares) },
  };
}
