import { effect, formula, fx } from '../../support/authored';
import { PLAY_EFFECTS } from './plays';
import { ROW_EFFECTS } from './rows';
import { count, gain, inZone, seat, tagged, total, wounds } from './table';
import { TURN_EFFECTS } from './turns';

const [B, C] = [inZone('play', 'b'), inZone('play', 'c')];
const coins = fx('tracker_value', { tracker: 'coins' });
const marketCosts = fx('sum_attribute', { attribute: 'cost', cards: inZone('market') });
const result = (name) => gain(fx('result', { name }));
const top = (zone) => (game) => ({ order: game.cards(zone).join('') });
const hidden = { zones: { deck: { visibility: 'nobody' } } };
const NO = { decline: true };

/** By preset: its params, all that changes, and what `play` needs. The effects in `before` and `after` go around it. */
export const EFFECT_CASES = {
  ...TURN_EFFECTS,
  ...PLAY_EFFECTS,
  ...ROW_EFFECTS,
  draw: [{ count: 2 }, { deck: 'c', hand: 'aabb' }],
  deal: [
    { count: 1, from: 'market' },
    { market: 'c', hand: 'aab', 'hand:1': 'bcc' },
  ],
  discard: [{ then: [gain(1)] }, { hand: 'a', discard: 'b', coins: 3 }, { picks: ['b'] }],
  trash: [{}, { hand: 'b', scrap_heap: 'a' }, { picks: ['a'] }],
  choose_and_move: [{ from: 'market', to: 'aside' }, { market: 'ab', aside: 'c' }, { picks: ['c'] }],
  move_cards: [
    { cards: C, to: 'hand', owner: 'left' },
    { play: 'b', 'hand:1': 'ccc' },
  ],
  mill: [{ count: 2 }, { deck: 'c', discard: 'ab' }],
  arrange: [
    { from: 'hand' },
    { hand: '', deck: 'aabbc', order: 'ababc' },
    { picks: ['b'], look: top('deck') },
  ],
  shuffle: [
    {},
    { moved: true },
    { start: { deck: 'aaaaabbbbb' }, look: (game) => ({ moved: top('deck')(game).order !== 'aaaaabbbbb' }) },
  ],
  reveal: [
    { cards: { zones: ['deck'], count: 1 } },
    { known: ['a', null, null] },
    {
      game: hidden,
      start: { deck: 'aaa' },
      before: [effect('shuffle')],
      look: (game) => ({ known: game.cards('deck', 1) }),
    },
  ],
  create: [{ design: 'c', count: 2, to: 'aside' }, { aside: 'cc' }],
  play_another: [{ times: 2 }, { hand: 'b', play: 'abc', coins: 4 }, { picks: ['a'] }],
  play_cards: [{ cards: inZone('hand') }, { hand: '', play: 'abbc', coins: 3 }],
  pass_hands: [{ via: 'aside' }, { hand: 'cc', 'hand:1': 'ab' }],
  swap_zones: [
    { zone: 'play', with: 'left' },
    { play: 'a', 'play:1': 'bc' },
  ],
  secret_pick: [
    { via: 'aside', to: 'discard' },
    { hand: 'a', 'hand:1': 'a', discard: 'b', 'discard:1': 'c' },
    { picks: ['b', 'c'], start: { 'hand:1': 'ac' } },
  ],
  gain: [
    { tracker: 'life', amount: 2, owner: 'all' },
    { life: 7, 'life:1': 7 },
  ],
  lose: [{ tracker: 'life', amount: 2, owner: 'opponents' }, { 'life:1': 3 }],
  set_tracker: [{ tracker: 'life', value: 1 }, { life: 1 }],
  grow_and_refill: [
    { capacity: 'life', pool: 'coins' },
    { life: 6, coins: 6 },
  ],
  gain_card: [{ max_cost: 2 }, { market: 'ac', discard: 'b' }, { picks: ['b'] }],
  gain_named: [
    { design: 'c', count: 2 },
    { market: 'ab', discard: 'c' },
  ],
  redirect_next: [
    {},
    { market: 'a', deck: 'abcc', discard: 'b' },
    { after: ['c', 'b'].map((design) => effect('gain_named', { design })) },
  ],
  discount_next: [
    {},
    { market: 'bc', discard: 'a', coins: 5, seen: 5 },
    {
      asCard: 'b',
      after: [gain(marketCosts), effect('gain_named', { design: 'a' })],
      read: marketCosts,
    },
  ],
  force_discard: [{}, { 'hand:1': 'a', 'discard:1': 'c' }, { picks: ['c'], start: { 'hand:1': 'ac' } }],
  destroy: [{}, { 'play:1': 'a', 'discard:1': 'c' }, { picks: ['c'], start: { 'play:1': 'ac' } }],
  fight: [
    { attacker: '$mine', target: '$theirs' },
    { seen: 31 },
    {
      before: [
        effect('choose_cards', { cards: C, as: 'mine' }),
        effect('choose_cards', { cards: inZone('play', 'a', 'left'), as: 'theirs' }),
      ],
      read: fx('arithmetic', { a: fx('arithmetic', { a: wounds('left'), op: '*', b: 10 }), b: wounds() }),
    },
  ],
  remove_defeated: [
    {},
    { play: 'c', discard: 'b' },
    { before: [effect('add_counter', { tracker: 'damage', amount: 2, cards: inZone('play') })] },
  ],
  eliminate: [{ player: 'left' }, { reason: 'alone' }, { look: ({ result: { reason } }) => ({ reason }) }],
  exhaust: [{ cards: B }, { seen: 1 }, { read: tagged('exhausted') }],
  ready: [
    { cards: B },
    { seen: 1 },
    { before: [effect('exhaust', { cards: inZone('play') })], read: tagged('exhausted') },
  ],
  add_counter: [{ tracker: 'damage', amount: 2, cards: inZone('play') }, { seen: 4 }, { read: wounds() }],
  set_counter: [
    { tracker: 'damage', value: 1, cards: B },
    { seen: 4 },
    {
      before: [effect('add_counter', { tracker: 'damage', amount: 3, cards: inZone('play') })],
      read: wounds(),
    },
  ],
  add_tag: [{ tags: ['red'], cards: C }, { seen: 2 }, { read: tagged('red') }],
  remove_tag: [{ tags: ['red'], cards: B }, { seen: 2 }, { read: count('play', { without_tags: ['red'] }) }],
  mark_allies: [
    { factions: ['red', 'blue'] },
    { seen: 2 },
    { start: { play: 'abc' }, read: tagged('allied') },
  ],
  attach: [
    { filter: { designs: ['c'] } },
    { attached: true },
    {
      asCard: 'b',
      look: (game) => ({ attached: game.card('play', 'b').attachedTo === game.card('play', 'c').id }),
    },
  ],
  copy_card: [{ filter: { designs: ['c'] } }, { seen: 6 }, { asCard: 'b', read: total('power') }],
  run_ability: [{ cards: inZone('hand', 'a') }, { coins: 3 }],
  buff: [{ attribute: 'power', amount: 4, cards: B }, { seen: 9 }, { read: total('power') }],
  aura: [
    { attribute: 'power', amount: 2, filter: { tags: ['red'] } },
    { hand: '', play: 'abbc', seen: 14 },
    { after: [effect('move_cards', { cards: inZone('hand'), to: 'play' })], read: total('power') },
  ],
  modify_tracker: [{ tracker: 'coins', amount: 10, uses: 1 }, { coins: 14 }, { after: [gain(1), gain(1)] }],
  protect: [
    {},
    { seen: 1 },
    { read: fx('count_players', { condition: fx('player_is', { state: 'protected' }) }) },
  ],
  redirect: [{ instead_of: 'discard', to: 'aside' }, { deck: 'bc', aside: 'a' }, { after: [effect('mill')] }],
  whenever: [
    { on: { event: 'move', to: 'hand' }, effects: [gain(1)] },
    { deck: 'c', hand: 'aabb', coins: 4 },
    { after: [effect('draw', { count: 2 })] },
  ],
  may: [
    { effects: [gain(1)] },
    { coins: 3 },
    { after: [effect('may', { effects: [gain(10)] })], picks: ['yes', NO] },
  ],
  choose_one: [
    { options: [{ effects: [gain(1)] }, { id: 'more', effects: [gain(5)] }] },
    { coins: 7 },
    { picks: ['more'] },
  ],
  choose_cards: [
    { cards: inZone('market') },
    { market: 'ac', aside: 'b' },
    { after: [effect('move_cards', { cards: '$chosen', to: 'aside' })], picks: ['b'] },
  ],
  choose_player: [
    { players: 'all', then: [gain(4, '$target')] },
    { 'coins:1': 4 },
    { picks: [{ player: 1 }] },
  ],
  choose_number: [{ max: 5 }, { coins: 6 }, { after: [result('number')], picks: [4] }],
  choose_zone: [
    { zones: ['aside', 'discard'] },
    { deck: 'bc', aside: 'a' },
    { after: [effect('draw', { to: '$place' })], picks: [{ zone: 'aside' }] },
  ],
  if: [
    { condition: fx('compare', { a: coins, op: '>', b: 2 }), then: [gain(1)], else: [gain(5)] },
    { coins: 7 },
  ],
  remember: [{ value: coins }, { coins: 14 }, { after: [gain(10), result('number')] }],
  repeat: [{ times: 3, effects: [gain(2)] }, { coins: 8 }],
  repeat_until: [{ until: fx('compare', { a: coins, op: '>', b: 6 }), effects: [gain(2)] }, { coins: 8 }],
  for_each_player: [{ effects: [gain(4)] }, { 'coins:1': 4 }],
  for_each_card: [
    { cards: inZone('play'), effects: [gain(fx('card_attribute', { attribute: 'cost', of: '$each' }))] },
    { coins: 7 },
  ],
  end_phase: [{}, { phase: 'late' }, { look: ({ state: { phase } }) => ({ phase }) }],
  end_turn: [{}, { seen: 1 }, { read: seat }],
  end_round: [{}, { seen: 2 }, { read: formula({ var: 'round' }) }],
  end_game: [{ ending: 'called' }, { reason: 'called' }, { look: ({ result: { reason } }) => ({ reason }) }],
  next_player: [
    {},
    { seen: 2 },
    { after: [effect('end_turn')], read: fx('arithmetic', { a: formula({ var: 'turn' }), b: seat }) },
  ],
  lay_down_melds: [{ to: 'aside' }, { hand: 'c', aside: 'aa' }, { start: { hand: 'aac' } }],
  roll_dice: [{ count: 3, sides: 1, tracker: 'coins', add: true }, { coins: 5 }],
  random_number: [{ min: 4, max: 4 }, { coins: 6 }, { after: [result('number')] }],
  random_player: [{ players: 'opponents' }, { 'coins:1': 4 }, { after: [gain(4, '$target')] }],
  random_option: [{ options: [{ if: false, effects: [gain(1)] }, { effects: [gain(5)] }] }, { coins: 7 }],
  raw_steps: [{ steps: [{ do: 'adjust', tracker: 'coins', add: 3 }] }, { coins: 5 }],
};
