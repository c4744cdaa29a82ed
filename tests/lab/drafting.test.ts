import { expect, test } from 'vitest';
import { probe } from '../../src/lab/probe/probe';
import { add, draw, raw, tinyDraft } from '../engine/tiny';
import { effect } from '../support/authored';
import { definitionFrom } from '../support/games';

const watch = (game, players, games = 4) =>
  probe({ definition: definitionFrom(game) }, { bots: Array(players).fill('random'), games, detail: true });
const total = (items, key) => items.reduce((sum, item) => sum + item[key], 0);
const afterTurn = (turn) => [
  {
    id: 'late',
    result: 'nobody_wins',
    timing: 'turn_end',
    when: { expr: { '>=': [{ var: 'turn' }, turn] } },
  },
];

test.each([
  [4, 24],
  [5, 21],
])('in a draft for %i, each has %i turns, and each pick is an offer and a take', async (players, picks) => {
  const { seats, bots, detail } = await watch('draft', players);
  expect(seats.map(({ mean_turns }) => mean_turns)).toEqual(Array(players).fill(picks));
  expect(total(detail.cards, 'taken')).toBe(players * picks);
  for (const { offered, taken_when_offered, taken } of detail.cards)
    expect(offered * taken_when_offered).toBeCloseTo(taken);
  const points = detail.trackers.find(({ id }) => id === 'points').seats;
  expect(points.map((means) => means[picks])).toEqual(seats.map(({ mean_score }) => mean_score));
  expect(total(bots, 'mean_score')).toBeCloseTo(total(seats, 'mean_score'));
});

test('each bot has its own mean score, wherever it sits', async () => {
  const { bots } = await probe(
    { definition: definitionFrom('draft') },
    { bots: ['random', 'baseline'], games: 6 },
  );
  expect(bots[1].mean_score).toBeGreaterThan(bots[0].mean_score + 10);
});

test.each([
  ['passing', effect('pass_hands', { via: 'passing' })],
  ['swapping', effect('swap_zones', { with: 'left' })],
])('%s hands by a card takes nothing, and cards are still played from them', async (_, pass) => {
  const game = tinyDraft([{ do: 'flow', action: 'end_turn' }], {
    zones: { passing: { visibility: 'nobody' } },
    cards: { a: { zone: 'hand', abilities: [{ effects: [pass] }] } },
    endings: afterTurn(6),
  });
  const card = (await watch(game, 2)).detail.cards.find(({ id }) => id === 'a');
  expect(card).toMatchObject({ taken: 0, offered: 0 });
  expect(card.played).toBeGreaterThan(0);
});

test('the turn that ends a round counts for whoever played it', async () => {
  const game = tinyDraft([], {
    phases: [
      {
        id: 'main',
        automatic: true,
        on_enter: raw(draw(1), add('coins', 1), { do: 'flow', action: 'end_round' }),
      },
    ],
    endings: afterTurn(4),
  });
  const { seats } = (await watch(game, 2, 1)).detail.trackers.find(({ id }) => id === 'coins');
  expect(seats).toEqual([
    [0, 1, 2],
    [0, 1, 2],
  ]);
});
