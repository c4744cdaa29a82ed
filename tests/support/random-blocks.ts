import { effect } from './authored';
import { randomGame } from './random-game';

/** A generated game in which, by the bits of the seed, zones are rows and hands face away; with clues, a stack and resources. */
export function gameWithBlocks(seed) {
  const game = randomGame(seed);
  const has = (bit) => (seed >> bit) % 2 === 1;
  const { zones, trackers } = game;
  const once = (preset, params) => ({ ...effect(preset, params), uses_per_turn: 1 });
  const doing = (...effects) => once('custom', { effects });
  zones.play.row = has(0) ? { spaces: 4, columns: 2 } : {};
  if (has(1)) zones.hand.visibility = 'others';
  if (has(2)) zones.hand.row = { spaces: 3 };
  if (has(3)) zones.market.row = { by: 'cost' };
  if (has(4)) zones.discard = { ...zones.discard, visibility: 'top', row: { spaces: 2 } };
  zones.stack = { scope: 'shared' };
  const cards = has(5) ? { zones: ['play'] } : { zones: ['hand'], gives: 'cost', to: 'discard' };
  trackers.coins.resource = { price: 'cost', cards };
  trackers.gold = { start: 2, resource: { kind: 'wild' } };
  Object.values(game.cards)[0].abilities.push({ kind: 'announced', effects: [effect('choose_target')] });
  Object.assign(game.action_definitions, {
    deploy: once('play_to_space', { row: 'play', limit: 2 }),
    cast: once('play_to_stack', { stack: 'stack' }),
    clue: once('give_clue', { attribute: 'cost' }),
    peek: doing(effect('tell_attribute', { cards: { zones: 'deck', count: 2 }, attribute: 'cost' })),
    bluff: doing(
      effect('claim', { claim: { tags: 'red' }, penalty: [effect('discard')], effects: [effect('draw')] }),
    ),
  });
  return game;
}
