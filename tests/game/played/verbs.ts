import { effect, fx } from '../../support/authored';
import { PLAY_VERBS } from './plays';
import { ROW_VERBS } from './rows';
import { gain, inZone, seat, tagged, total, wounds } from './table';
import { TURN_VERBS } from './turns';

const cost = (of) => fx('card_attribute', { attribute: 'cost', of });
const offered = (game) => ({ offered: game.offered('tested').sort().join('') });
const hidden = { zones: { deck: { visibility: 'nobody' } } };
const melded = [effect('lay_down_melds', { to: 'aside' })];
const tired = [effect('exhaust', { cards: inZone('play') })];

/** By preset: its params, all that changes, and what `play` needs. */
export const VERB_CASES = {
  ...TURN_VERBS,
  ...PLAY_VERBS,
  ...ROW_VERBS,
  play_card: [{ currency: 'combat' }, { hand: 'b', play: 'abc', combat: 2, coins: 3 }, { on: 'a' }],
  play_all: [{}, { hand: '', play: 'abbc', coins: 3 }],
  draw: [{ then: [gain(1)] }, { deck: 'bc', hand: 'aab', coins: 3 }],
  discard: [{}, { hand: 'a', discard: 'b' }, { on: 'b' }],
  trash: [{ from: 'play', destination: 'scrap_heap' }, { play: 'b', scrap_heap: 'c' }, { on: 'c' }],
  scrap_this: [{}, { play: 'c', scrap_heap: 'b', coins: 5 }, { on: 'b' }],
  take: [{}, { market: 'ab', hand: 'abc' }, { on: 'c' }],
  take_all: [{ filter: { tags: ['red'] } }, { market: 'c', hand: 'aabb' }],
  exchange: [{ max: 1 }, { market: 'aab', hand: 'bc' }, { picks: ['c', 'a'] }],
  mill: [{}, { deck: 'bc', discard: 'a' }],
  shuffle: [{ with: 'hand' }, { deck: 'aabbc', hand: '' }],
  look_at: [
    { count: 2 },
    { mine: ['a', 'a', null], theirs: [null, null, null] },
    {
      game: hidden,
      start: { deck: 'aaa' },
      first: [effect('shuffle')],
      look: (game) => ({ mine: game.cards('deck', 0), theirs: game.cards('deck', 1) }),
    },
  ],
  pass_hands: [{ via: 'aside' }, { hand: 'cc', 'hand:1': 'ab' }],
  buy: [
    {},
    { market: 'abc', discard: 'a', coins: 1, offered: 'a' },
    { on: 'a', start: { market: 'aabc' }, look: offered },
  ],
  gain_free: [{ max_cost: 2 }, { market: 'ac', discard: 'b', offered: 'a' }, { on: 'b', look: offered }],
  sell_set: [
    { min: 2, tracker: 'coins', reward: 5 },
    { hand: 'c', discard: 'aa', coins: 7 },
    { start: { hand: 'aac' } },
  ],
  convert: [
    { from: 'combat', pay: 2, to: 'coins', gain: 5 },
    { combat: 1, coins: 7, offered: '' },
    { look: offered },
  ],
  redirect_next: [{ then: [effect('gain_named', { design: 'c' })] }, { market: 'ab', deck: 'abcc' }],
  spend_pool_at_player: [{}, { combat: 0, 'life:1': 2 }],
  spend_pool_at_card: [{}, { combat: 2, 'play:1': '', 'discard:1': 'a' }, { on: 'a' }],
  fight: [{}, { seen: 3, offered: 'b' }, { on: 'c', read: wounds('left'), look: offered }],
  strike_player: [{}, { 'life:1': 2, offered: 'b' }, { on: 'c', look: offered }],
  destroy_card: [{}, { 'play:1': '', 'discard:1': 'a' }, { on: 'a' }],
  force_discard: [{}, { 'hand:1': 'a', 'discard:1': 'c' }, { picks: ['c'], start: { 'hand:1': 'ac' } }],
  activate: [{}, { coins: 5, offered: '' }, { on: 'b', look: offered }],
  exhaust: [{}, { seen: 1, offered: 'c' }, { on: 'b', read: tagged('exhausted'), look: offered }],
  ready: [{}, { seen: 1, offered: 'c' }, { on: 'b', first: tired, read: tagged('exhausted'), look: offered }],
  add_counter: [{ tracker: 'damage', amount: 2 }, { seen: 2 }, { on: 'c', read: wounds() }],
  attach: [
    { host_filter: { designs: ['c'] } },
    { hand: 'b', play: 'abc', coins: 3, attached: true },
    {
      on: 'a',
      look: (game) => ({ attached: game.card('play', 'a').attachedTo === game.card('play', 'c').id }),
    },
  ],
  copy_card: [{ filter: { designs: ['c'] } }, { seen: 6 }, { on: 'b', read: total('power') }],
  end_phase: [{}, { phase: 'late' }, { look: ({ state: { phase } }) => ({ phase }) }],
  end_turn: [{}, { seen: 1 }, { read: seat }],
  pass: [{ effects: [gain(1)] }, { coins: 3, seen: 1 }, { read: seat }],
  concede: [{}, { winners: [1] }, { look: ({ result: { winners } }) => ({ winners }) }],
  custom: [{ effects: [gain(1)] }, { coins: 3 }],
  custom_on_card: [{ effects: [gain(cost('$chosen'))] }, { coins: 4 }, { on: 'b' }],
  custom_on_player: [{ effects: [gain(4, '$chosen')] }, { 'coins:1': 4 }],
  custom_on_zone: [
    { zones: ['hand', 'play'], effects: [effect('draw', { to: '$chosen' })] },
    { deck: 'bc', play: 'abc' },
    { on: { zone: 'play' } },
  ],
  meld: [{ to: 'aside' }, { hand: 'c', aside: 'aa' }, { start: { hand: 'aac' } }],
  lay_off: [
    { melds: 'aside' },
    { hand: 'c', aside: 'aaa' },
    { start: { hand: 'aac' }, first: [...melded, effect('draw')], on: 'a' },
  ],
  capture: [{ pool: 'market', to: 'aside' }, { hand: 'a', market: 'ac', aside: 'bb' }, { on: 'b' }],
  play_combination: [
    { to: 'scrap_heap' },
    { hand: 'aa', scrap_heap: 'cc', discard: 'bb' },
    { start: { hand: 'aacc', scrap_heap: 'bb' } },
  ],
  raw_steps: [{ steps: [{ do: 'adjust', tracker: 'coins', add: 3 }] }, { coins: 5 }],
};
