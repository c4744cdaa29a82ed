import { effect, formula, fx } from '../../support/authored';
import { scenario } from '../../support/scenario';

export const gain = (amount, owner?) => effect('gain', { tracker: 'coins', amount, owner });
export const inZone = (zone, design?, owner?) => ({
  zones: [zone],
  owner,
  filter: design && { designs: [design] },
});
export const count = (zone, filter?, owner?) =>
  fx('count_cards', { cards: { zones: [zone], filter, owner } });
export const tagged = (tag) => count('play', { tags: [tag] });
export const total = (attribute) => fx('sum_attribute', { attribute, cards: inZone('play') });
export const wounds = (owner?) =>
  formula({
    total_cards: {
      zones: ['play'],
      op: 'sum',
      value: { tracker: { id: 'damage' } },
      ...(owner && { owner }),
    },
  });
export const seat = fx('player_fact', { fact: 'seat' });

const design = (number, tags, abilities = []) => ({
  zone: 'box',
  copies: 12,
  tags,
  attributes: { suit: tags[0], rank: number, cost: number, power: number, health: number, defense: number },
  abilities,
});

const GAME = {
  format_version: 1,
  zones: {
    deck: {},
    hand: {},
    play: { in_play: true },
    discard: {},
    aside: {},
    market: { scope: 'shared', piles: true },
    scrap_heap: { scope: 'shared' },
    box: { scope: 'shared', out_of_game: true, visibility: 'nobody' },
  },
  trackers: {
    coins: {},
    combat: {},
    life: { start: 5 },
    damage: { scope: 'card' },
    seen: { scope: 'shared' },
  },
  options: { level: { type: 'number', default: 7 } },
  combinations: [
    { id: 'pair', shape: 'set', min: 2, points: [2, 6] },
    { id: 'run', shape: 'run', points: [3] },
  ],
  phases: [{ id: 'main' }, { id: 'late' }],
  cards: {
    a: design(1, ['red'], [{ effects: [gain(1)] }]),
    b: design(2, ['red'], [{ id: 'scrap', kind: 'activated', effects: [gain(3)] }]),
    c: design(3, ['blue']),
  },
  endings: [
    { id: 'called', result: 'nobody_wins' },
    { id: 'alone', result: 'survivors_win', when: formula({ '<': [{ var: 'players_left' }, 2] }) },
  ],
};

/** Each letter is a card, top first. `hand:1` is the second player's. */
const START = {
  deck: 'abc',
  hand: 'ab',
  play: 'bc',
  market: 'abc',
  'hand:1': 'cc',
  'play:1': 'a',
  coins: 2,
  combat: 3,
};

function snapshot(game) {
  const named = (section) =>
    Object.entries(section).flatMap(([id, { scope }]) =>
      scope ? (scope === 'shared' ? [id] : []) : [id, `${id}:1`],
    );
  const zones = named(GAME.zones).filter((name) => name !== 'box');
  return Object.fromEntries([
    ...zones.map((name) => [name, game.cards(name).sort().join('')]),
    ...named(GAME.trackers).map((name) => [name, game.value(name)]),
  ]);
}

/**
 * Takes `verb` on one small table, and gives all that changed: zones as their cards in alphabetical order,
 * and trackers. A case may have `on`, the card or fields of the action; `picks`; `again`, the card of a
 * second action; `start`, changes to the table; `first`, effects to do beforehand; `game`, sections to add;
 * `read`, a formula whose value afterwards is `seen`; and `look`, which gives further facts from the scenario.
 */
export function play(verb, { on, picks = [], again, start, first, read = 0, look, game: sections } = {}) {
  const setting = effect('set_tracker', { tracker: 'seen', value: read });
  const draft = {
    ...GAME,
    action_definitions: {
      tested: verb,
      first: effect('custom', { effects: first ?? [] }),
      read: effect('custom', { effects: [setting] }),
    },
  };
  for (const [key, more] of Object.entries(sections ?? {}))
    draft[key] = Array.isArray(more) ? more : { ...draft[key], ...more };
  const arranged = Object.entries({ ...START, ...start }).map(([name, held]) => [
    name,
    typeof held === 'string' ? [...held] : held,
  ]);
  const game = scenario(JSON.parse(JSON.stringify(draft))).set(Object.fromEntries(arranged));
  if (first) game.play('first');
  const before = snapshot(game);
  game.play('tested', on).pick(...picks);
  if (again) game.play('tested', again);
  if (read !== 0) game.play('read');
  const changed = Object.entries(snapshot(game)).filter(([name, now]) => now !== before[name]);
  return { ...Object.fromEntries(changed), ...look?.(game) };
}
