import { describe, expect, it } from 'vitest';
import { exportGame } from '../../src/game/canonical';
import { compileGame } from '../../src/game/compile';
import { hashParts } from '../../src/game/hash';
import { effect, fx } from '../support/authored';
import { draftOf } from '../support/games';
import { tiny } from './build';

const roundTrip = (game) => JSON.parse(exportGame(game));
const reversed = (value) => {
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(reversed);
  return Object.fromEntries(
    Object.entries(value)
      .reverse()
      .map(([key, part]) => [key, reversed(part)]),
  );
};

describe.each(['dominion', 'starforge'])('%s', (id) => {
  it('exports the same bytes after an import, and is the same game', () => {
    const again = roundTrip(draftOf(id));
    expect(exportGame(again)).toBe(exportGame(draftOf(id)));
    expect(compileGame(again)).toEqual(compileGame(draftOf(id)));
    expect(hashParts(again)).toEqual(hashParts(draftOf(id)));
  });

  it('does not depend on the order of keys', () => {
    expect(compileGame(reversed(draftOf(id))).definition).toEqual(compileGame(draftOf(id)).definition);
    expect(hashParts(reversed(draftOf(id)))).toEqual(hashParts(draftOf(id)));
  });
});

it('writes both halves, and mends a stale one', () => {
  const copies = { ...fx('by_player_count', { 2: 8, default: 12 }), expr: 1 };
  const file = roundTrip(
    tiny({
      cards: { a: { zone: 'deck', copies, attributes: { cost: { expr: { var: 'players' } } } } },
      action_definitions: { end: { ...effect('end_phase'), steps: [] } },
      setup: [effect('shuffle')],
    }),
  );
  expect(file.cards.a.copies.expr).toEqual({ by_player_count: { map: { 2: 8 }, default: 12 } });
  expect(file.cards.a.attributes.cost).toEqual({ expr: { var: 'players' }, authored: { level: 'free' } });
  expect(file.action_definitions.end).toMatchObject({
    offer: { kind: 'none' },
    steps: [{ do: 'flow', action: 'end_phase' }],
  });
  expect(file.setup[0].steps).toEqual([{ do: 'shuffle', zone: 'deck' }]);
  expect(compileGame(file).problems).toEqual([]);
});

it('keeps unknown keys, and whatever has errors', () => {
  const cards = JSON.parse(
    '{"__proto__": {"x": 1}, "a": {"artist": [null], "copies": {"authored": {"preset": "nope"}}}}',
  );
  const game = tiny({ cards, printer: { bleed: 3 } });
  expect(roundTrip(game)).toMatchObject({ printer: { bleed: 3 } });
  expect(Object.entries(roundTrip(game).cards)).toEqual(Object.entries(cards));
});

it.each([
  ['rules', (game) => (game.cards.smithy.attributes.cost = 5)],
  ['rules', (game) => (game.cards.smithy.attributes.label = 'red')],
  ['bots', (game) => game.bots.strategies.big_money.rules.pop()],
  ['bots', (game) => (game.bots.score_state = 1)],
  ['bots', (game) => (game.action_definitions.buy.category = 'gain')],
  ['presentation', (game) => (game.cards.smithy.label = 'Forge')],
  ['presentation', (game) => (game.zones.aside.label = 'Limbo')],
  ['presentation', (game) => (game.tags.attack.color = '#000000')],
])('an edit changes the hash of %s alone (%#)', (part, edit) => {
  const game = draftOf('dominion');
  const before = hashParts(game);
  edit(game);
  const after = hashParts(game);
  expect(Object.keys(before).filter((key) => before[key] !== after[key])).toEqual([part]);
});
