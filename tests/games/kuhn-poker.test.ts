import { expect, test } from 'vitest';
import { scenario } from '../support/scenario';

const RANKS = ['jack', 'queen', 'king'];

/** Every deal and every line of play, with its chance when both players move at random. */
function enumerate() {
  const terminals = [];
  const informationSets = new Set();
  function walk(engine, state, deal, line, chance) {
    const result = engine.getResult(state);
    if (result.done) return terminals.push({ deal, line: line.join(' '), chance, ...result });
    informationSets.add(JSON.stringify(engine.getObservation(state, state.currentPlayer), withoutIds));
    const actions = engine.getLegalActions(state);
    for (const action of actions) {
      walk(engine, engine.step(state, action).state, deal, [...line, action.type], chance / actions.length);
    }
  }
  // Real deals, and several of each, so that a leak of the other card or the seed would add sets.
  const deals = Array.from({ length: 40 }, (_, seed) => scenario('kuhn-poker', { seed }));
  for (const game of deals) {
    walk(game.engine, game.state, [...game.cards('hand'), ...game.cards('hand:1')], [], 1 / 6);
  }
  const distinct = new Map(terminals.map((end) => [`${end.deal} ${end.line}`, end]));
  return { terminals: [...distinct.values()], informationSets };
}

const withoutIds = (key, value) => (key === 'id' || key === 'cardId' ? undefined : value);
const { terminals, informationSets } = enumerate();
const expectation = (value) => terminals.reduce((total, end) => total + end.chance * value(end), 0);

test('there are 30 terminal histories and 12 information sets', () => {
  expect(terminals).toHaveLength(30);
  expect(informationSets.size).toBe(12);
});

test('under random play the first player wins 9/16 and nets 1/8', () => {
  expect(expectation(() => 1)).toBeCloseTo(1, 12);
  expect(expectation(({ winners }) => Number(winners.includes(0)))).toBeCloseTo(9 / 16, 12);
  expect(expectation(({ scores }) => scores[0])).toBeCloseTo(1 / 8, 12);
});

test('each line pays what the rules say', () => {
  for (const { deal, line, scores, winners } of terminals) {
    const higher = Math.sign(RANKS.indexOf(deal[0]) - RANKS.indexOf(deal[1]));
    const net = {
      'check check': higher,
      'bet call': 2 * higher,
      'bet fold': 1,
      'check bet call': 2 * higher,
      'check bet fold': -1,
    }[line];
    expect([scores, winners]).toEqual([{ 0: net, 1: -net }, [net > 0 ? 0 : 1]]);
  }
});

test('a showdown shows the cards, and a fold does not', () => {
  const seen = (reply) => scenario('kuhn-poker').play('bet').play(reply).cards('hand', 1)[0];
  expect(RANKS).toContain(seen('call'));
  expect(seen('fold')).toBeNull();
});
