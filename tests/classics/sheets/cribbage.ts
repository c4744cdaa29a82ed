import { effect, formula, fx } from '../../support/authored';

const tracker = (id, owner) => ({ tracker: { id, owner } });
const when = (condition, then, otherwise) =>
  effect('if', { condition: formula(condition), then, else: otherwise });

/** The testbed's play: a fifteen scores 1, and a go that was said outlasts a count that the other player ends with a card. */
function playAsTestbed({ play }) {
  const { then } = play.authored.params;
  then[2].authored.params.amount.authored.params.values[1].authored.params.then = 1;
  const closing = then[3].authored.params;
  const repeats = effect('next_player');
  const keepsGo = effect('set_tracker', { tracker: 'go', owner: 'opponents', value: 1 });
  closing.then = [when(tracker('go', 'opponents'), [...closing.then, keepsGo, repeats], closing.then)];
}

export function quirks({ trackers, own_presets: { show }, triggers, action_definitions: verbs }) {
  playAsTestbed(verbs);
  // The first player owns the crib. The starter is still turned after the second has discarded.
  trackers.dealer.start = formula({ '-': [1, { player_fact: { fact: 'seat' } }] });
  const turning = verbs.lay_away.authored.params.then[0].authored.params;
  turning.condition = fx('not', { condition: turning.condition });
  turning.then[1].authored.params.then[0].authored.params.owner = 'opponents';
  // Runs leave out the starter.
  const { values } = show.value.authored.params;
  values[0].authored.params.combinations = ['fifteen', 'pairs'];
  values.push(fx('combination_points', { cards: { zones: '@zone' }, combinations: 'run' }));
  // The crib scores a flush of four.
  const isFlush = (...zones) => ({ is_combination: { cards: { zones }, combinations: ['flush'] } });
  const four = formula({ and: [isFlush('crib'), { '!': [isFlush('crib', 'starter')] }] });
  const prize = effect('gain', { tracker: 'points', amount: 4 });
  const ofDealer = triggers.show.effects[1].authored.params.effects[0].authored.params.then;
  ofDealer.push(effect('if', { condition: four, then: [prize] }));
}
