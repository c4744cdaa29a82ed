/* For experiments on what a card is worth: a position is changed as no rule would, and no rule hears of it. */
import type { Definition } from '../game/definition';
import type { Match } from './match';
import type { KernelMatch } from './play/kernel-match';
import { DESIGN, PLACE, SUMMED } from './state/fields';
import { createCard, finishMoves, ON_TOP } from './state/moves';

/** The same game, with room in its state for `count` cards from `addCard`. */
export function withSpareCards(definition: Definition, count: number): Definition {
  const { setup, limits, cards, zones } = definition;
  const design = cards.find(({ zone }) => zone !== undefined)?.id ?? definition.decks[0]?.cards[0]?.design;
  if (design === undefined) return definition;
  return {
    ...definition,
    setup: { ...setup, steps: [...setup.steps, { do: 'create', design, to: zones[0].id, count: 0 }] },
    limits: { ...limits, created_cards: limits.created_cards + count },
  };
}

/** Puts a new card in the deciding player's zone, or in a shared one. The setup must know its design. */
export function addCard(match: Match, design: number, zone: string): void {
  const { table } = match as KernelMatch;
  table.readAs(match.decider(), 0);
  const place = table.layout.placeOf(table.program.indexOf('zones', zone), match.decider());
  createCard(table, design, place, ON_TOP, 'limits.created_cards');
  finishMoves(table);
  table.forgetOffers();
}

/** The card becomes one of another design where it lies, which must not be among piles. */
export function replaceCard(match: Match, card: number, design: number): void {
  const { table } = match as KernelMatch;
  const { memory, layout } = table;
  memory[card + DESIGN] = memory[card + layout.face] = design;
  memory[memory[card + PLACE] + SUMMED] = 0;
  table.forgetOffers();
}

/** Adds to the deciding player's tracker, even beyond its greatest value. */
export function lend(match: Match, tracker: string, amount: number): void {
  const { table } = match as KernelMatch;
  const counter = table.program.counter(tracker);
  if (!counter.onCards) table.memory[counter.wordOf(match.decider(), 0)] += amount;
  table.forgetOffers();
}
