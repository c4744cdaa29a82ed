import { subjectIn } from '../actions';
import { TURN_PLAYER } from '../state/fields';
import { knows, possibleDesigns, showOffered } from '../state/knowledge';
import type { Table } from '../state/table';
import type { CompiledVerb } from '../verbs/verb';
import { giveDesign } from './resample';

/** Whether the verb would not be offered on this card if it were another that it could be. */
function isTelling(table: Table, verb: CompiledVerb, player: number, card: number): boolean {
  if (verb.abilities !== null) return true;
  const { memory, layout } = table;
  const words = memory.slice(card, card + layout.cardSize);
  const isRefused = (design: number): boolean => {
    giveDesign(table, card, design);
    return !verb.accepts(table, card);
  };
  const tells = table.orElse(true, () => [...possibleDesigns(table, player, card).keys()].some(isRefused));
  memory.set(words, card);
  return tells;
}

/** Shows the turn's player each hidden card on which one of the verbs is offered for what the card is. */
export function showSearched(table: Table, verbs: readonly CompiledVerb[]): void {
  const { memory } = table;
  const player = memory[TURN_PLAYER];
  const shown: number[] = [];
  for (const verb of verbs) {
    const actions: number[] = [];
    actions.length = table.orElse(0, () => verb.list(table, actions, 0));
    for (const card of actions.map(subjectIn))
      if (!knows(memory, player, card) && isTelling(table, verb, player, card)) shown.push(card);
  }
  for (const card of shown) showOffered(table, card, player);
}
