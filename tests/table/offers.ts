const verb = (label, offer, steps) => ({ label, offer, steps });
const gain = (add) => ({ do: 'adjust', tracker: 'coins', add });
const none = { kind: 'none' };

/** A game with a verb for each kind of offer, and one for each kind of choice. */
export const everyOffer = () => ({
  format_version: 1,
  label: 'Every offer',
  zones: {
    deck: { label: 'Deck', visibility: 'nobody' },
    hand: { label: 'Hand', visibility: 'owner' },
    play: { label: 'Yard', visibility: 'all', in_play: true },
    market: { label: 'Market', scope: 'shared', visibility: 'all' },
  },
  trackers: { coins: { label: 'Coins', start: 3 }, damage: { label: 'Wounds', scope: 'card' } },
  cards: {
    coin: {
      label: 'Penny',
      zone: 'hand',
      copies: 2,
    },
    map: { label: 'Map', zone: 'deck', copies: 2 },
    wall: { label: 'Wall', zone: 'play', copies: 1 },
    cart: { label: 'Cart', zone: 'market', copies: 1, attributes: { cost: 1 } },
    ship: { label: 'Ship', zone: 'market', copies: 1, attributes: { cost: 5 } },
  },
  endings: [{ id: 'late', result: 'nobody_wins', when: { expr: { '>': [{ var: 'turn' }, 9] } } }],
  action_definitions: {
    lay: verb('Lay', { kind: 'card_in_zone', zone: 'hand' }, [{ do: 'move', cards: '$chosen', to: 'play' }]),
    batter: verb('Batter', { kind: 'card_in_play', owner: 'opponents' }, [
      { do: 'adjust', tracker: 'damage', cards: '$chosen', add: 2 },
    ]),
    buy: verb(
      'Buy',
      {
        kind: 'affordable_card_in_zone',
        zone: 'market',
        price: [{ tracker: 'coins', amount: { attribute: { name: 'cost' } } }],
      },
      [{ do: 'move', cards: '$chosen', to: 'hand' }],
    ),
    tax: verb('Tax', { kind: 'player', players: 'opponents' }, [{ ...gain(-1), owner: '$chosen' }]),
    stir: verb('Stir', { kind: 'zone', zones: ['deck'] }, [{ do: 'shuffle', zone: '$chosen' }]),
    search: verb('Search', none, [
      { do: 'choose', what: 'cards', cards: { zones: ['deck'] }, min: 0, max: 2 },
      { do: 'move', cards: '$chosen', to: 'hand' },
    ]),
    quiz: verb('Quiz', none, [
      { do: 'choose', what: 'player', players: 'all', as: 'who' },
      { do: 'choose', what: 'zone', zones: ['deck', 'hand'], as: 'place' },
      { do: 'choose', what: 'number', min: 0, max: 20, as: 'guess' },
      {
        do: 'choose',
        what: 'option',
        prompt: 'Heads or tails?',
        options: [
          { id: 'heads', label: 'Heads', steps: [gain(1)] },
          { id: 'tails', label: 'Tails', steps: [gain(-1)] },
        ],
      },
    ]),
    splurge: {
      ...verb('Splurge', none, [gain(1)]),
      requires: { expr: { '>': [{ tracker: { id: 'coins' } }, 7] } },
    },
    end: { label: 'End turn', authored: { preset: 'end_turn', params: {} } },
    concede: { label: 'Concede', authored: { preset: 'concede', params: {} } },
  },
});
