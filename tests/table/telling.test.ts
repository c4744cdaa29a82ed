import { describe, expect, test } from 'vitest';
import { compileGame } from '../../src/game/compile';
import { summarizeRules } from '../../src/game/rules-summary';
import { whyUnavailable } from '../../src/lab/reasons';
import { newsFor } from '../../src/ui/table/news';
import { Recording } from '../../src/ui/table/recording';
import { sceneOf } from '../../src/ui/table/scene';
import { scoreParts } from '../../src/ui/table/score-parts';
import { createTableBots } from '../../src/workers/table-api';
import { draftOf } from '../support/games';

function sit(game, { setup = {}, seed = 1 } = {}) {
  const draft = typeof game === 'string' ? draftOf(game) : game;
  const compiled = compileGame(draft);
  const seats = Array(setup.players ?? compiled.definition.players.default).fill(null);
  return new Recording({ replay: { setup, seed, seats, actions: [] } }, { draft, compiled });
}

function playOut(name) {
  const { game, timeline, seating } = sit(name);
  const seats = seating.names.map(() => 'random');
  timeline.follow(createTableBots(game.definition, {}).playOut(1, seats));
  return { game, state: timeline.stateAt() };
}

const told = (recording, viewer) => {
  const { history } = recording.observe(recording.timeline.stateAt(), viewer);
  return newsFor(recording.game, recording.seating, history, viewer).map(({ text }) => text);
};

describe('the news', () => {
  test('tells of a look at a hand only to the one who looked, and of who is out to all', () => {
    const recording = sit('love-letter', { setup: { players: 3 } });
    const { timeline } = recording;
    const give = (design, owner) => timeline.push({ edit: 'card', design, to: { zone: 'hand', owner } });
    const take = (wanted) => timeline.push(timeline.stateAt().legalActions.find(wanted));
    const held = (player) =>
      timeline.stateAt().zones.find(({ zone, owner }) => zone === 'hand' && owner === player).cards[0].design;
    const secret = recording.game.label('cards', held(2));
    give('priest', 0);
    take(({ card }) => card === 'priest');
    take(({ player }) => player === 2);
    expect(told(recording, 0)).toContain(`${secret} in Player 3's Hand is shown to Player 1`);
    expect(told(recording, 1)).toContain("A card in Player 3's Hand is shown to Player 1");

    give('princess', 1);
    take(({ card }) => card === 'princess');
    expect(told(recording, 2)).toEqual(expect.arrayContaining(['Player 1: Play, Priest', 'Player 2 is out']));
    expect(told(recording, 0)).not.toContain('Player 1: Play, Priest');
  });

  test.each(['whist', 'starters/trick-taking'])('%s: names who takes a trick, and its cards', (name) => {
    const recording = sit(name);
    const { timeline, game, seating } = recording;
    const played = seating.names.map(() => {
      const [action] = timeline.stateAt().legalActions;
      timeline.push(action);
      return game.label('cards', action.card);
    });
    const [taker, cards] = told(recording, 0)
      .find((text) => text.includes('the trick:'))
      .split(' takes the trick: ');
    expect(taker).toBe(seating.names[timeline.stateAt().currentPlayer]);
    expect(cards.split(', ').sort()).toEqual(played.sort());
  });
});

describe('the layout', () => {
  test('finds a trick in the games that have one, and in no other', () => {
    const games = ['euchre', 'starters/trick-taking', 'love-letter', 'draft', 'duel', 'goofspiel'];
    expect(games.filter((name) => sit(name).game.trick)).toEqual(['euchre', 'starters/trick-taking']);
  });

  test.each([
    ['sueca', ['suit', 'strength']],
    ['president', ['strength']],
    ['go-fish', ['rank']],
  ])('%s: a hand is sorted by %s', (name, keys) => {
    const { game, timeline } = sit(name);
    const { spots } = sceneOf(game, timeline.stateAt(), null, 0).places.find(({ look }) => look === 'hand');
    const places = spots.map(({ card }) => {
      const { attributes } = game.definition.cards.find(({ id }) => id === card.design);
      return keys.map((key) => String(attributes[key]).padStart(2, '0')).join();
    });
    expect(places.length).toBeGreaterThan(4);
    expect(places).toEqual([...places].sort());
  });

  test('a pile has its own back, and so has a hand where all cards come from it', () => {
    const draft = draftOf('whist');
    draft.zones.deck.back = { color: '#112233' };
    expect(sit(draft).game.backOf({ zone: 'hand', owner: 1 }).color).toBe('#112233');
    draft.cards['2_of_clubs'].zone = 'won';
    const { game } = sit(draft);
    expect([game.backOf({ zone: 'deck' }).color, game.backOf({ zone: 'won', owner: 0 }).color]).toEqual([
      '#112233',
      undefined,
    ]);
  });
});

test.each([
  ['draft', 1, /^Round 1,Round 2,Round 3$/],
  ['rummy', -1, / of (Clubs|Diamonds|Hearts|Spades),/],
  ['scopa', 1, /^Sweeps(,.+){4}$/],
  ['hearts', -1, /^Points$/],
])('%s: the parts of the score add up to it', (name, sign, labels) => {
  const { game, state } = playOut(name);
  const parts = scoreParts(game, state);
  expect(parts.map(({ label }) => label).join()).toMatch(labels);
  for (const [player, score] of Object.entries(state.result.scores))
    expect(parts.reduce((sum, { points }) => sum + points[player], 0)).toBeCloseTo(sign * score);
});

describe('the wording', () => {
  test('of a reason names the one rule of the trick that a card breaks', () => {
    const { game, timeline } = sit('hearts');
    const reasons = () => {
      const state = timeline.stateAt();
      const hand = state.zones.find(({ zone, owner }) => zone === 'hand' && owner === state.currentPlayer);
      return new Set(
        hand.cards.flatMap(({ id }) => whyUnavailable(game, state, game.verb('play'), id)?.text ?? []),
      );
    };
    expect([...reasons()]).toEqual([expect.stringMatching(/^You may not lead a heart/)]);
    timeline.push(timeline.stateAt().legalActions[0]);
    expect([...reasons()]).toEqual(['You must follow suit if you can']);
  });

  test('of an effect can be the designer’s own', () => {
    const draft = draftOf('kuhn-poker');
    draft.setup[0].text = 'Deal one card each.';
    const lines = summarizeRules(draft, []).sections.flatMap((section) => section.lines);
    expect(lines.find(({ path }) => path === 'setup').text).toBe('Deal one card each.');
  });
});
