import { expect, test } from 'vitest';
import { creditGains, decisionSize, GAIN_ADVANTAGE } from '../../src/bots/learner/credit';

/** The advantage of each of one seat's decisions, one to a turn, with these leads before them and at the end. */
function advantages(leads, usualGain = 1) {
  const size = decisionSize(2);
  const trail = leads.slice(0, -1).map((lead, turn) => ({ at: turn * size, turn, lead }));
  const decisions = Array(trail.length * size).fill(0);
  creditGains(decisions, trail, { players: 2, lastLead: leads.at(-1), usualGain });
  return trail.map(({ at }) => decisions[at + GAIN_ADVANTAGE]);
}

test('a gain in the lead is laid most on the decision just before it, and never on a later one', () => {
  const [first, second, third] = advantages([0, 0, 2, 2]);
  expect(second).toBeGreaterThan(first);
  expect(first).toBeGreaterThan(0);
  expect(third).toBe(0);
});

test('the size of a game’s points does not matter, and one huge gain is bounded', () => {
  expect(advantages([0, 100, 300], 100)).toEqual(advantages([0, 1, 3]));
  expect(advantages([0, 1000])).toEqual(advantages([0, 5000]));
});
