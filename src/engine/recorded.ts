/*
 * A replay may have been recorded by an engine that showed a searcher nothing, and that took cards which
 * could differ in a hidden tracker for alike. Its moves are made here on the very cards that they meant.
 */
import type { Definition } from '../game/definition';
import { abilityIn, isSameAction, legalActionsIn, makeAction, PICK, verbIn, type Action } from './actions';
import { findAction, IllegalActionError } from './contract';
import { matchOf, record } from './contract/bridge';
import type { GameState } from './contract/state';
import type { Match } from './match';
import { cardIn } from './play/describe';
import type { KernelMatch } from './play/kernel-match';
import { areAlike } from './state/knowledge';
import { cardAt } from './state/lists';

/** A move that names by its position alone a card which the player has since been shown. */
function findByPosition(match: KernelMatch, { card: design, position, ...rest }: Action): number | undefined {
  const { table, rules } = match;
  const zone = table.program.indexOf('zones', rest.zone ?? '');
  if (design !== null || position === undefined || zone < 0) return undefined;
  const card = cardAt(table.memory, table.layout.placeOf(zone, rest.owner ?? 0), position);
  const twin = legalActionsIn(match).find((action) => {
    const { card: _design, position: _position, ...described } = match.describe(action);
    if (card === 0 || !isSameAction(described, rest)) return false;
    const offered = cardIn(table, rules, action);
    return offered === card || areAlike(table, match.decider(), offered, card);
  });
  return twin === undefined || verbIn(twin) === PICK ? twin : makeAction(verbIn(twin), card, abilityIn(twin));
}

/** The first pick of a choice among cards that look the same, which was made without asking. */
function findUnaskedPick(match: KernelMatch): number | undefined {
  const hidesOnCards = match.table.program.hiddenTrackers.some(({ onCards }) => onCards);
  const picks = hidesOnCards && match.isChoosing() ? legalActionsIn(match) : [];
  const designs = new Set(picks.map((pick) => match.describe(pick).card));
  return designs.size === 1 && typeof [...designs][0] === 'string' ? picks[0] : undefined;
}

/** Makes a recorded move through `apply`. False if it does not fit. */
export function makeRecorded(position: Match, move: Action, apply: (action: number) => void): boolean {
  const match = position as KernelMatch;
  for (;;) {
    const action = findAction(match, move) ?? findByPosition(match, move);
    const next = action ?? findUnaskedPick(match);
    if (next === undefined) return false;
    apply(next);
    if (action !== undefined) return true;
  }
}

/** The contract's `step`, for a move of a replay. */
export function stepRecorded(definition: Definition, state: GameState, move: Action): GameState {
  if (state.result.done) throw new IllegalActionError('The game is over, so no action is legal.');
  const match = matchOf(definition, state);
  return record(match, state.history, (writer) => {
    const fits = makeRecorded(match, move, (action) => {
      writer.acting(match, action);
      match.apply(action);
    });
    if (!fits) throw new IllegalActionError(`${JSON.stringify(move)} is not a legal action here.`);
  });
}
