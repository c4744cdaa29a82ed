import { memoize } from '../../fx/memoize';
import type { Definition } from '../../game/definition';
import { FAULT, legalActionsIn } from '../actions';
import { toSeed } from '../chance';
import { KernelMatch } from '../play/kernel-match';
import { rulesOf, type Rules } from '../play/rules';
import { SEED } from '../state/fields';
import { HistoryWriter } from './history';
import { ALL_SEEING, restoreMemory, snapshot } from './snapshot';
import type { GameEvent, GameState } from './state';

/** Every use overwrites it whole, so sharing it carries nothing from call to call. */
export const spareMatch = memoize((rules: Rules) => new KernelMatch(rules));

/** The kernel's game for a state. It holds until the next call; pass `into` to keep it. */
export function matchOf(definition: Definition, state: GameState, into?: KernelMatch): KernelMatch {
  if (state.memory === null)
    throw new Error('This is an observation: what it hides is needed to go on from it.');
  const match = into ?? spareMatch(rulesOf(definition, state.setup));
  restoreMemory(match.table, state.memory);
  match.table.memory[SEED] = toSeed(state.rngSeed ?? 0);
  return match;
}

/** Lets `change` act on the match, and gives the state that results, with what happened added to `history`. */
export function record(
  match: KernelMatch,
  history: readonly GameEvent[],
  change: (writer: HistoryWriter) => void,
): GameState {
  const writer = new HistoryWriter(match.table);
  match.table.recorder = writer;
  try {
    change(writer);
    if (legalActionsIn(match)[0] === FAULT) match.apply(FAULT);
  } finally {
    match.table.recorder = null;
  }
  if (match.isOver()) {
    const { reason, winners, detail } = match.outcome();
    writer.events.push({ type: 'end', reason, winners, ...(detail !== undefined && { detail }) });
  }
  return snapshot(match, history.concat(writer.events), ALL_SEEING);
}
