/* Positions that outlive a change of the rules, for rule tests and the games that start from them. */
import type { Definition } from '../game/definition';
import { LIMITS } from '../game/limits';
import type { SavedPosition } from '../game/rule-tests';
import type { Action } from './actions';
import { toSeed } from './chance';
import { record, spareMatch } from './contract/bridge';
import { cardsOf, restorePosition } from './contract/restore-position';
import { savePosition } from './contract/save-position';
import type { GameState } from './contract/state';
import type { Match } from './match';
import { KernelMatch } from './play/kernel-match';
import { rulesOf } from './play/rules';
import { makeRecorded } from './recorded';
import { resolveSetup, SetupError, type Setup } from './setup';
import { editMatch, type Edit } from './tools';

/** How a game began: with a deal, or from a position. */
export interface Beginning {
  setup: Setup;
  seed: number;
  position?: SavedPosition;
}

function isAllowed(definition: Definition, setup: Setup): boolean {
  try {
    resolveSetup(definition, setup);
    return true;
  } catch {
    return false;
  }
}

/** The seats that the position mentions must be at its table. */
function checkSeats(value: unknown, players: number, key = ''): void {
  if (typeof value === 'object' && value !== null)
    for (const [inner, part] of Object.entries(value))
      if (inner !== 'options' && inner !== 'on')
        checkSeats(part, players, Array.isArray(value) ? key : inner);
  if (/player$|^(owner|controller)$/.test(key) && typeof value === 'number' && value >= players)
    throw new SetupError(`The position has ${players} players, but mentions player ${value + 1}.`);
}

/** Options and decks that the game no longer allows take their defaults. Throws a `SetupError` if it cannot be seated. */
export function setupOf(definition: Definition, position: SavedPosition): Setup {
  const { players, decks, zones } = position;
  checkSeats(position, players);
  const copies = zones.flatMap(({ cards }) =>
    cards.map((card) => (typeof card === 'string' ? 1 : (card.copies ?? 1))),
  );
  if (copies.reduce((sum, count) => sum + count, 0) > 2 * LIMITS.physicalCards)
    throw new SetupError('The position has more cards than a game may have.');
  const options = Object.entries(position.options ?? {}).filter(([id, value]) =>
    isAllowed(definition, { options: { [id]: value } }),
  );
  const setup = {
    players,
    options: Object.fromEntries(options),
    decks: isAllowed(definition, { decks }) ? decks : undefined,
  };
  const { survey } = rulesOf(definition, setup).program;
  const lacking = new Map<string, number>();
  const count = (id: string, change: number): void => void lacking.set(id, (lacking.get(id) ?? 0) + change);
  for (const { card } of zones.flatMap(cardsOf)) count(card, 1);
  for (const id of zones.flatMap(({ empty_piles = [] }) => empty_piles)) count(id, 0);
  for (const { design, copies } of survey.lots) count(definition.cards[design].id, -copies);
  const spare = definition.cards.flatMap(({ id }, design) => {
    const lacks = lacking.get(id);
    return lacks !== undefined && (lacks > 0 || !survey.designs.includes(design))
      ? [[id, lacks] as const]
      : [];
  });
  return spare.length > 0 ? { ...setup, spare_cards: Object.fromEntries(spare) } : setup;
}

/** Starts a match of the beginning's setup. */
export function begin(match: Match, { seed, position }: Omit<Beginning, 'setup'>): void {
  (match as KernelMatch).start(toSeed(seed), position && ((table) => restorePosition(table, position)));
}

/** The game at its first decision from the position on. */
export function stateFrom(definition: Definition, position: SavedPosition): GameState {
  const match = spareMatch(rulesOf(definition, setupOf(definition, position)));
  return record(match, [], () => begin(match, { seed: position.seed, position }));
}

/**
 * The last position that can be saved on the way through some moves, and how many of them lead to it. A choice is
 * in the middle of an effect, so there that is the position before the verb, phase or round that raised it.
 */
export function lastPosition(
  definition: Definition,
  beginning: Beginning,
  moves: readonly (Action | Edit)[],
): { position: SavedPosition; made: number } {
  const match = new KernelMatch(rulesOf(definition, beginning.setup));
  const copy = new KernelMatch(match.rules).table;
  let made = 0;
  let last: { before: SavedPosition['before']; made: number } | undefined;
  const note = (before?: SavedPosition['before']): void => {
    copy.copyFrom(match.table);
    last = { before, made };
  };
  const noteDecision = (): void => void (!match.isOver() && !match.isChoosing() && note());
  match.record({ began: (what) => what !== 'turn' && note(what) });
  match.start(toSeed(beginning.seed), (table) => {
    if (beginning.position) restorePosition(table, beginning.position);
    note(beginning.position ? beginning.position.before : 'setup');
  });
  noteDecision();
  for (const move of moves) {
    made++;
    if ('edit' in move) editMatch(match, [move]);
    else makeRecorded(match, move, (action) => match.apply(action));
    noteDecision();
  }
  return { position: savePosition(copy, last!.before), made: last!.made };
}
