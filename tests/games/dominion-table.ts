import { definitionFrom } from '../support/games';
import { scenario } from '../support/scenario';

export const KINGDOM = definitionFrom('dominion')
  .cards.filter(({ tags }) => tags.includes('kingdom'))
  .map(({ id }) => id);

export const copies = (count, design) => Array(count).fill(design);
export const sorted = (list) => list.toSorted();

/** An arranged game whose kingdom has every card that the arrangement names, and Smithy. */
export function dominion(arrangement = {}, players = 2) {
  const named = Object.values(arrangement).flat();
  const kingdom = [...new Set([...named.filter((id) => KINGDOM.includes(id)), 'smithy', ...KINGDOM])];
  return scenario('dominion', { players, options: { kingdom: kingdom.slice(0, 10) } }).set(arrangement);
}

export function emptyPiles(game, ...designs) {
  const cards = game.zone('supply').cards.filter(({ design }) => designs.includes(design));
  return game.edit(...cards.map(({ id }) => ({ edit: 'card', cardId: id, to: { zone: 'trash' } })));
}
