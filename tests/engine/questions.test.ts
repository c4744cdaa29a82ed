import { expect, test } from 'vitest';
import { resampleState } from '../../src/engine/tools';
import { Timeline } from '../../src/ui/table/timeline';
import { dominion } from '../games/dominion-table';
import { definitionFrom } from '../support/games';
import { HIDDEN_GAMES } from './hidden-games';
import { add, raw, tiny } from './tiny';

const may = (steps, rest = {}) => ({
  do: 'choose',
  what: 'option',
  optional: true,
  options: [{ id: 'yes', label: 'Yes', steps }],
  ...rest,
});

/** The first player plays a card while each of the others holds `held`. From a hand, `trap` answers with `steps`. */
function playInto(held, steps, players = 2, triggers = {}) {
  const reaction = { kind: 'triggered', zones: ['hand'], on: { event: 'play', by: 'opponents' } };
  const cards = { trap: { label: 'Snare', abilities: [{ ...reaction, effects: raw(...steps) }] } };
  const others = [1, 2].slice(0, players - 1);
  const deal = {
    do: 'move',
    cards: { zones: ['deck'], where: { is_design: { designs: [held] } } },
    to: 'hand',
  };
  const hide = { do: 'for_each', players: 'others', steps: [{ do: 'shuffle', zone: 'deck' }, deal] };
  const decks = Object.fromEntries(others.map((seat) => [`deck:${seat}`, ['trap', 'b']]));
  const trackers = { secrets: { visibility: 'owner' } };
  return tiny([hide], {
    cards,
    triggers,
    trackers,
    players: { min: players, max: players, default: players },
  })
    .set({ hand: ['a'], ...decks })
    .play('go')
    .play('play', 'a');
}

const seenBy = (game, viewer) => game.engine.getObservation(game.state, viewer);
const logOf = (game, viewer) => game.engine.replayLog(seenBy(game, viewer));
const look = { do: 'choose', what: 'cards', cards: { zones: ['deck'] }, min: 0 };

test.each([
  ['an option', may([add('coins', 1)])],
  ['a look through the deck', look],
])('declining %s leaves others with what they would have seen had there been no such card', (_, step) => {
  const game = playInto('trap', [step]);
  expect(JSON.stringify(seenBy(game, 0))).not.toMatch(/raisedBy|"yes"/);
  expect(seenBy(game, 1).pending.raisedBy.label).toBe('Snare');
  expect(seenBy(game.decline(), 0)).toEqual(seenBy(playInto('b', [step]), 0));
  expect(logOf(game, 1)).toContain('for Snare');
});

const traps = { zones: ['hand'], where: { is_design: { designs: ['trap'] } } };
const holdsTrap = { count_cards: traps };
const pass = { id: 'pass', label: 'Pass', steps: [] };
const answer = may([add('coins', 1)]);

test.each([
  ['a filter', { do: 'choose', what: 'cards', cards: traps, min: 0 }],
  ['a condition around it', { do: 'if', condition: holdsTrap, then: [answer] }],
  [
    'a number remembered before it',
    {
      do: 'if',
      condition: true,
      then: [
        { do: 'remember', value: holdsTrap, as: 'held' },
        { do: 'if', condition: { var: 'results.held' }, then: [answer] },
      ],
    },
  ],
  [
    'what a hidden tracker gained before it',
    {
      do: 'if',
      condition: true,
      then: [
        { do: 'adjust', tracker: 'secrets', add: { if: [holdsTrap, 1, 0] }, as: 'gained' },
        { do: 'if', condition: { var: 'results.gained' }, then: [answer] },
      ],
    },
  ],
  [
    'an option’s condition',
    { ...answer, optional: false, options: [{ ...answer.options[0], if: holdsTrap }, pass] },
  ],
])('so does refusing a rule’s question that is asked only because of %s', (_, step) => {
  const ask = { on: { event: 'play' }, effects: raw({ do: 'for_each', players: 'others', steps: [step] }) };
  const [game, without] = ['trap', 'b'].map((held) => playInto(held, [add('coins', 0)], 2, { ask }));
  expect(game.state.pending.only).toEqual([1]);
  game.pick(game.state.legalActions.at(-1));
  expect(seenBy(game, 0)).toEqual(seenBy(without, 0));
});

test('declining a question that anyone could foresee is told to all', () => {
  expect(logOf(tiny([answer]).play('go').decline(), 1)).toContain('Player 1 picks nothing more for Go');
});

test('accepting shows others what it does, and names the card only if that shows it', () => {
  const quiet = logOf(playInto('trap', [may([add('coins', 1)])]).pick('yes'), 0);
  expect(quiet).toContain('Coins +1');
  expect(quiet).not.toMatch(/picks/);
  const shown = playInto('trap', [may([{ do: 'reveal', cards: '$source' }])]).pick('yes');
  expect(logOf(shown, 0)).toContain('Player 2 picks Yes for Snare');
});

test('a player who is asked by somebody else’s hidden card is not told which', () => {
  const game = playInto('trap', [may([], { chooser: 'turn_player' })]);
  expect(seenBy(game, 0).pending.raisedBy).toEqual({ kind: 'card', id: '', label: 'a hidden card' });
  game.pick('yes');
  expect([logOf(game, 0), logOf(game, 1)].map((log) => /picks Yes for (.*)/.exec(log)[1])).toEqual([
    'a hidden card',
    'Snare',
  ]);
});

test('a bot that is asked cannot see that a third player is next', () => {
  const game = playInto('trap', [may([])], 3);
  game.state = resampleState(game.definition, game.state, 1, 1);
  expect(game.decline().state.pending).toBeNull();
});

test('a Moat that is kept back is not named', () => {
  const rival = { 'hand:1': [], 'deck:1': [], 'discard:1': ['moat', 'moat'] };
  const game = dominion({ hand: ['council_room', 'militia'], actions: 2, ...rival });
  game.play('play_action', 'council_room').play('play_action', 'militia');
  const asked = seenBy(game, 0).history.length;
  expect(game.state.pending.raisedBy.id).toBe('moat');
  const since = seenBy(game.decline(), 0).history.slice(asked);
  expect(since.map(({ type }) => type)).not.toContain('action');
  expect(logOf(game, 0)).not.toContain('for Moat');
});

test('a replay seen from one seat skips the questions that the seat knows nothing of', () => {
  const timeline = new Timeline(definitionFrom(HIDDEN_GAMES['declined-reaction']), {}, 1);
  while (timeline.moves.length < 30) timeline.push(timeline.stateAt().legalActions.at(-1));
  const asksSecond = (at) => timeline.stateAt(at).pending !== null && timeline.marks[at].decider === 1;
  const everyStop = timeline.stopsFor(null).slice(0, -1);
  expect(everyStop.some(asksSecond)).toBe(true);
  expect(timeline.stopsFor(0).slice(0, -1)).toEqual(everyStop.filter((at) => !asksSecond(at)));
});
