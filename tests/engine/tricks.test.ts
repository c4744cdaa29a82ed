import { describe, expect, test } from 'vitest';
import { Random } from '../../src/engine/chance';
import { problemsOf } from '../game/build';
import { effect, fx } from '../support/authored';
import { draftOf } from '../support/games';
import { scenario } from '../support/scenario';

const SUITS = ['c', 'd', 'h', 's'];
const HEARTS = 3;

/** Cards are `h2` to `h6` and so on. The fives are bowers, the twos the best trumps, and `fool` has no suit. */
function trickGame(params, players = 3) {
  const cards = { fool: { zone: 'deck', tags: ['fool'] } };
  for (const [index, suit] of SUITS.entries()) {
    for (const rank of [2, 3, 4, 5, 6]) {
      const special = { 2: { in_trumps: 9 }, 5: { bower: SUITS[3 - index] } }[rank];
      cards[suit + rank] = { zone: 'deck', attributes: { suit, rank, ...special } };
    }
  }
  return {
    format_version: 1,
    players: { min: players },
    zones: {
      deck: { scope: 'shared', visibility: 'nobody' },
      hand: { visibility: 'owner' },
      trick: {},
      won: {},
    },
    trackers: { trumps: { scope: 'shared', words_of: 'suit', start: HEARTS }, tricks: {} },
    cards,
    action_definitions: { play: effect('play_to_trick', { trumps: 'trumps', count: 'tricks', ...params }) },
    round_setup: [effect('new_deal', { count: 5, gather: 'won' })],
    endings: [{ id: 'dealt', timing: 'round_end', when: true }],
    scoring: { score: fx('tracker_value', { tracker: 'tricks' }) },
  };
}

const dealt = (params, ...hands) =>
  scenario(trickGame(params)).set(
    Object.fromEntries(hands.map((hand, seat) => [`hand:${seat}`, hand.split(' ')])),
  );
const FOOL = { tags: 'fool' };

describe('what may be played to a trick, with hearts as trumps', () => {
  test.each([
    [{}, 'c4', 'c3 c6 h3 s3', 'c3 c6'],
    [{}, 'c4', 'h3 s3', 'h3 s3'],
    [{ following: 'free' }, 'c4', 'c3 h3 s3', 'c3 h3 s3'],
    [{ following: 'follow_or_trump' }, 'c4', 'c3 h3 s3', 'c3 h3'],
    [{ following: 'follow_else_trump' }, 'c4', 'h3 s3', 'h3'],
    [{ must_beat: 'always' }, 'c4', 'c3 c6 h3', 'c6'],
    [{ must_beat: 'trumps' }, 'c4', 'c3 c6 h3', 'c3 c6'],
    [{ must_beat: 'trumps' }, 'h4', 'h3 h6 s3', 'h6'],
    [{ must_beat: 'trumps' }, 'h6', 'h3 h4 s3', 'h3 h4'],
    [{ bowers: 'bower' }, 'h4', 'd5 d6', 'd5'],
    [{ bowers: 'bower' }, 'd4', 'd5 s6', 'd5 s6'],
    [{ trump_cards: FOOL }, 'h4', 'fool s6', 'fool'],
    [{ excuses: FOOL }, 'c4', 'c3 fool s6', 'c3 fool'],
    [{ excuses: FOOL }, 'fool', 'c3 s6', 'c3 s6'],
  ])('%j: after %s, of %s', (params, led, hand, legal) => {
    expect(dealt(params, led, hand, 's2').play('play', led).offered('play').sort().join(' ')).toBe(legal);
  });

  test.each([
    ['c4 c3', 'h3 s3'],
    ['c3 c4', 'h3'],
  ])('a winning partner may be spared: after %s', (trick, legal) => {
    const draft = trickGame({ following: 'follow_else_trump', spares_partner: true }, 4);
    draft.players.sides = 'teams';
    const [first, second] = trick.split(' ');
    const game = scenario(draft).set({ 'hand:0': [first], 'hand:1': [second], 'hand:2': ['h3', 's3'] });
    expect(game.play('play').play('play').offered('play').sort().join(' ')).toBe(legal);
  });

  test('a limit on the lead gives way when no card meets it', () => {
    const lead = { without_tags: 'fool' };
    expect(dealt({ lead }, 'fool c2').offered('play')).toEqual(['c2']);
    expect(dealt({ lead }, 'fool').offered('play')).toEqual(['fool']);
  });
});

test.each([
  [{}, 'c3 s6 c4', 2],
  [{}, 'c6 h2 c4', 1],
  [{}, 'c6 h2 h3', 2],
  [{ trump_rank: 'in_trumps' }, 'c6 h2 h6', 1],
  [{ trump_rank: 'in_trumps' }, 'c6 c2 s6', 0],
  [{ bowers: 'bower' }, 'h6 d5 h4', 1],
  [{ bowers: 'bower' }, 'h6 d5 h5', 2],
  [{ bowers: 'bower' }, 'c6 c5 s5', 0],
  [{ excuses: FOOL }, 'fool s3 c6', 1],
  [{ played: [effect('take_suit', { card: '$chosen' })] }, 'h6 c6 s2', 2],
])('%j: the trick %s goes to seat %i', (params, trick, winner) => {
  const game = dealt(params, ...trick.split(' '));
  for (const card of trick.split(' ')) game.play('play', card);
  expect(game.result.winners).toEqual([winner]);
  const taken = trick.split(' ').filter((card) => card !== 'fool');
  expect(game.cards(`won:${winner}`).sort()).toEqual(taken.sort());
  expect(game.cards('won:0').includes('fool')).toBe(trick.startsWith('fool'));
});

test.each([1, -1])('random deals, going round by %i, agree with the rules as written here', (direction) => {
  const draft = trickGame({ following: 'follow_else_trump', trump_cards: FOOL }, 4);
  if (direction < 0) draft.round_setup.push(effect('reverse_order'));
  const random = new Random(1);
  const suitOf = (card) => (card === 'fool' ? 'h' : card[0]);
  for (let seed = 1; seed <= 8; seed++) {
    const game = scenario(draft, { seed });
    for (let leader = 0; !game.result.done;) {
      const trick = [];
      for (let seat = leader; trick.length < 4; seat = (seat + 4 + direction) % 4) {
        const hand = game.cards(`hand:${seat}`).sort();
        const duties = trick.length === 0 ? [] : [suitOf(trick[0].card), 'h'];
        const due = duties.map((suit) => hand.filter((card) => suitOf(card) === suit));
        const legal = due.find((cards) => cards.length > 0) ?? hand;
        expect([game.state.currentPlayer, game.offered('play').sort()]).toEqual([seat, legal]);
        trick.push({ seat, card: legal[random.below(legal.length)] });
        game.play('play', trick.at(-1).card);
      }
      const worth = ({ card }) =>
        (suitOf(card) === 'h' ? 20 : suitOf(card) === suitOf(trick[0].card) ? 10 : 0) +
        (Number(card[1]) || 0);
      leader = trick.toSorted((a, b) => worth(b) - worth(a))[0].seat;
    }
  }
});

test('a trick needs a zone for each player', () => {
  const draft = trickGame({});
  draft.zones.trick = { scope: 'shared' };
  expect(problemsOf(draft)).toEqual([
    expect.stringContaining('params.trick: "Played to" needs a zone that belongs to each player'),
  ]);
});

test('a suit that is a number cannot be named', () => {
  const draft = trickGame({});
  draft.round_setup.push(effect('name_suit', { attribute: 'rank' }));
  expect(problemsOf(draft)).toEqual([expect.stringContaining('No card has a word')]);
});

describe('Euchre', () => {
  test('a lone maker’s partner sits out, and the log names the suit', () => {
    const game = scenario('euchre').pick('pass', 'pass', 'pass', 'pass', 'pass', 'pass', 'name_alone');
    const turned = game.cards('turned')[0].split('_').at(-1);
    const suits = ['clubs', 'diamonds', 'hearts', 'spades'].filter((suit) => suit !== turned);
    expect(game.offered()).toEqual(suits);
    game.pick(suits[0]);
    expect(game.state).toMatchObject({ eliminated: [0], currentPlayer: 1 });
    expect(game.log.toLowerCase()).toContain(`trumps: ${suits[0]}`);
  });

  test('the dealer cannot pass twice', () => {
    expect(
      scenario('euchre')
        .pick(...Array(7).fill('pass'))
        .offered(),
    ).toEqual(['name', 'name_alone']);
  });
});

test('the first turn moves to the left with each deal', () => {
  const game = scenario('agram', { options: { deals: 4 } });
  const leaders = new Map();
  while (!game.result.done) {
    if (!leaders.has(game.state.round)) leaders.set(game.state.round, game.state.currentPlayer);
    game.play('play');
  }
  expect([...leaders.values()]).toEqual([0, 1, 2, 0]);
});

test('a secret pass is known to the giver, and to the receiver once all have picked', () => {
  const draft = draftOf('hearts');
  const game = scenario(draft, { options: { passed: 1 } });
  const [card] = game.offered();
  const knows = (viewer) => {
    const seen = game.engine.getObservation(game.state, viewer);
    return JSON.stringify(seen).includes(card);
  };
  game.pick(card);
  expect([0, 1, 2, 3].map(knows)).toEqual([true, false, false, false]);
  for (let others = 0; others < 3; others++) game.pick(game.offered()[0]);
  expect(game.cards('hand:1')).toContain(card);
  expect([0, 1, 2, 3].map(knows)).toEqual([true, true, false, false]);
});

test('a sealed bid stays unknown, although everyone knows the hand that it came from', () => {
  const [low, high] = ['ace_of_spades', 'king_of_spades'].map((bid) => {
    const game = scenario('goofspiel').pick(bid);
    return game.engine.getObservation(game.state, 1);
  });
  expect(low).toEqual(high);
});
