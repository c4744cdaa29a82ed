import { scenario } from '../support/scenario';

export const realms = (arrangement = {}) => scenario('star-realms').set({ hand: [], ...arrangement });
/** Plays the whole hand, in the order given. */
export const fly = (arrangement) =>
  arrangement.hand.reduce((game, card) => game.play('play', card), realms(arrangement));
export const use = (game, card, ability = 'primary') => game.play('activate', card, { ability });
export const usable = (game, ability) =>
  game.state.legalActions
    .filter((action) => action.ability === ability)
    .map(({ card }) => card)
    .sort();
export const sorted = (list) => list.toSorted();
/** Ends this turn, and the other player's. */
export const nextTurn = (game) => game.play('end_phase').play('end_phase');
export const ROW = ['cutter', 'ram', 'blob_wheel', 'corvette', 'dreadnaught'];
