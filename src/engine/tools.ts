/* What a play table, a designer trying a card, or a test needs beyond the contract. */
import type { Expr } from '../fx/expr';
import type { Definition } from '../game/definition';
import type { Where } from './actions';
import { matchOf, record } from './contract/bridge';
import { ALL_SEEING, cardWithId, snapshot } from './contract/snapshot';
import type { GameState } from './contract/state';
import type { Match } from './match';
import type { KernelMatch } from './play/kernel-match';
import { findObstacle, type Obstacle } from './play/obstacles';
import { CARDS_END, DESIGN, NOBODY, PLACE, PLAIN_CARD_SIZE } from './state/fields';
import { refresh } from './state/marks';
import { planOf } from './state/move-plans';
import { finishMoves, ON_TOP, relocate, SHOWN } from './state/moves';
import type { Table } from './state/table';

export type Edit =
  | { edit: 'tracker'; tracker: string; value: number; player?: number; cardId?: number }
  /** Takes the card with `cardId`, or else one of `design`, and puts it on top. No rule hears of it. */
  | { edit: 'card'; to: Where; design?: string; cardId?: number; shown?: boolean; space?: number };

/** Why the verb is not offered now (on the card with this id, for that ability), or null if it is. */
export function whyNot(
  definition: Definition,
  state: GameState,
  { verb, cardId, ability }: { verb: string; cardId?: number; ability?: string },
): Obstacle | { kind: 'choosing' | 'over' } | null {
  if (state.result.done) return { kind: 'over' };
  const { table, rules } = matchOf(definition, state);
  if (state.pending) return { kind: 'choosing' };
  const card = cardId === undefined ? 0 : cardWithId(table, cardId);
  // A formula of a verb that is not offered now may have no value.
  return table.orElse({ kind: 'requires' }, () => findObstacle(table, rules, verb, card, ability));
}

/** A formula's value for the player to move (on the card with this id), from no more than they know. */
export function readFormula(definition: Definition, state: GameState, expr: Expr, cardId?: number): unknown {
  const match = matchOf(definition, state);
  const { table, rules } = match;
  const formula = rules.compiler.at('formula').compile(expr);
  match.resample(state.currentPlayer, 0);
  const card = cardId === undefined ? 0 : cardWithId(table, cardId);
  table.readAs(state.currentPlayer, card);
  return table.orElse(null, () => formula.run(table));
}

/** A formula's value in a finished game, where nothing is secret: for each player, on the card with that id. */
export function readAtEnd(
  definition: Definition,
  state: GameState,
  expr: Expr,
  readings: readonly { player: number; cardId?: number }[],
): number[] {
  const { table, rules } = matchOf(definition, state);
  const formula = rules.compiler.at('formula').compile(expr);
  return readings.map(({ player, cardId }) => {
    table.readAs(player, cardId === undefined ? 0 : cardWithId(table, cardId));
    return Number(table.orElse(0, () => formula.run(table)));
  });
}

/** The state with all that `viewer` cannot know dealt again. The history is kept as it was. */
export function resampleState(
  definition: Definition,
  state: GameState,
  viewer: number,
  seed: number,
): GameState {
  if (state.result.done) return state;
  const match = matchOf(definition, state);
  match.resample(viewer, seed);
  return snapshot(match, state.history, ALL_SEEING);
}

/** A card of the design that is not in `to`: a shared one if there is any, or else the owner's own. */
function findSpare(table: Table, id: string, to: number): number {
  const { memory, layout, program } = table;
  const design = program.indexOf('cards', id);
  const rank = (card: number): number => [layout.ownerOf[to], NOBODY].lastIndexOf(table.ownerOf(card));
  let best = 0;
  for (let card = layout.cardsStart; card < memory[CARDS_END]; card += layout.cardSize) {
    if (
      memory[card + DESIGN] === design &&
      memory[card + PLACE] !== to &&
      (best === 0 || rank(card) > rank(best))
    )
      best = card;
  }
  if (best === 0) {
    const name = program.definition.cards[design]?.label ?? id;
    throw new Error(`This deal has no other copy of "${name}". Give it copies, or choose it in the options.`);
  }
  return best;
}

function applyEdit(table: Table, edit: Edit): void {
  const { layout, program } = table;
  const named = edit.cardId === undefined ? 0 : cardWithId(table, edit.cardId);
  if (named !== 0 && !(named >= layout.cardsStart && named < table.memory[CARDS_END]))
    throw new Error(`There is no card ${edit.cardId}.`);
  const player = (edit.edit === 'tracker' ? edit.player : edit.to.owner) ?? 0;
  if (!(player >= 0 && player < layout.players)) throw new Error(`There is no player ${player}.`);
  table.readAs(player, 0);
  if (edit.edit === 'tracker') {
    if (program.indexOf('trackers', edit.tracker) < 0)
      throw new Error(`There is no tracker "${edit.tracker}".`);
    const counter = program.counter(edit.tracker);
    if (counter.onCards && named === 0)
      throw new Error(`"${edit.tracker}" is a tracker of cards: say which card.`);
    counter.set(table, player, named, Math.floor(edit.value));
    return;
  }
  const zone = program.indexOf('zones', edit.to.zone);
  if (zone < 0) throw new Error(`There is no zone "${edit.to.zone}".`);
  const to = layout.placeOf(zone, player);
  const card = named || findSpare(table, edit.design ?? '', to);
  table.space = Math.max(0, edit.space ?? 0);
  relocate(table, card, planOf(table, table.memory[card + PLACE], to), ON_TOP, edit.shown ? SHOWN : 0);
  finishMoves(table);
  if (layout.cardSize > PLAIN_CARD_SIZE) refresh(table, card);
}

/** As `editState`, in place. */
export function editMatch(position: Match, edits: readonly Edit[]): void {
  const match = position as KernelMatch;
  for (const edit of edits) applyEdit(match.table, edit);
  match.table.clearScratch();
  match.showOffers();
}

/** Makes `into` the game that a state describes. */
export function loadState(definition: Definition, state: GameState, into: Match): void {
  matchOf(definition, state, into as KernelMatch);
}

/** Changes a game by hand. Nothing triggers, a pending choice keeps its cards, and endings wait for the next action. */
export function editState(definition: Definition, state: GameState, edits: readonly Edit[]): GameState {
  if (state.result.done) throw new Error('A game that is over cannot be changed by hand.');
  const match = matchOf(definition, state);
  return record(match, state.history, () => editMatch(match, edits));
}
