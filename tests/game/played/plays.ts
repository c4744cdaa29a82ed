import { effect, fx } from '../../support/authored';
import { count, gain, inZone } from './table';

const NO = { decline: true };
const [B, C, THEIRS] = [inZone('play', 'b'), inZone('play', 'c'), inZone('play', 'a', 'left')];
const priced = { trackers: { coins: { resource: { price: 'cost' } } } };
const stack = 'scrap_heap';
const pick = (cards, as) => effect('choose_cards', { cards, as });
const aimingAt = (cards) => count('play', { condition: fx('targets', { cards }) }, 'all');
const aimAtC = [pick(C, 'aim'), effect('set_target', { cards: B, target: '$aim' })];
const block = (...effects) => [{ id: 'block', effects }];
const hidden = (visibility) => ({ zones: { hand: { visibility } } });
const told = (name, viewer) => (game) => ({
  told: game.zone(name, game.engine.getObservation(game.state, viewer)).cards.map((card) => card.told?.rank),
});

export const PLAY_EFFECTS = {
  pay_for: [
    { cards: inZone('market'), to: 'aside' },
    { market: 'bc', aside: 'a', coins: 1 },
    { game: priced },
  ],
  response_window: [
    { stack },
    { 'hand:1': '', 'discard:1': 'a', 'coins:1': 1 },
    { start: { 'hand:1': 'a' }, picks: ['a', NO] },
  ],
  cancel: [{ cards: THEIRS }, { 'play:1': '', 'discard:1': 'a' }],
  unless_answered: [
    { answers: block(gain(1)), effects: [gain(5)] },
    { coins: 7, 'coins:1': 1 },
    { picks: ['block'] },
  ],
  claim: [
    { claim: { designs: ['c'] }, penalty: [gain(-1)], effects: [gain(5)] },
    { coins: 1 },
    { picks: ['challenge'] },
  ],
  stop_action: [
    { action: 'wish' },
    {},
    { before: [effect('remember', { value: 4, as: 'wish' })], after: [gain(fx('result', { name: 'wish' }))] },
  ],
  change_number: [
    { name: 'wish', value: 6 },
    { coins: 8 },
    { before: [effect('remember', { value: 4, as: 'wish' })], after: [gain(fx('result', { name: 'wish' }))] },
  ],
  choose_target: [{}, { seen: 1 }, { asCard: 'b', picks: ['a'], read: aimingAt(THEIRS) }],
  choose_target_player: [{}, { 'coins:1': 3 }, { asCard: 'b', after: [gain(3, '$target')] }],
  set_target: [{ cards: B, target: '$aim' }, { seen: 1 }, { before: [pick(C, 'aim')], read: aimingAt(C) }],
  declare_blockers: [{ attackers: { tags: ['blue'] } }, { seen: 1 }, { picks: ['c'], read: aimingAt(C) }],
  tell_attribute: [
    { cards: inZone('hand'), attribute: 'rank' },
    { told: [[2], [2]] },
    {
      game: hidden('owner'),
      start: { hand: 'bb' },
      first: [effect('shuffle', { zone: 'hand' })],
      look: told('hand', 1),
    },
  ],
};

export const PLAY_VERBS = {
  buy_with_resources: [{ to: 'aside' }, { market: 'ac', aside: 'b', coins: 0 }, { on: 'b', game: priced }],
  play_to_stack: [{ stack }, { hand: 'b', discard: 'a', coins: 3 }, { on: 'a', picks: [NO] }],
  give_clue: [
    { attribute: 'rank' },
    { told: [[3], [3]] },
    {
      on: 'c',
      game: hidden('others'),
      first: [effect('shuffle', { zone: 'hand', owner: 'left' })],
      look: told('hand:1', 1),
    },
  ],
};

export const PLAY_CONDITIONS = {
  targets: [{ cards: C, of: B }, { cards: THEIRS }, { before: aimAtC }],
  can_pay: [{ of: B }, { of: C }, { game: priced }],
};
