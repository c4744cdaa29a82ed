import type { Where } from '../../engine/actions';
import type { Action, CardState, GameResult, GameState, PendingChoice } from '../../engine/contract';
import { createNarrator, type Narrator } from '../../engine/narrator';
import { capitalize, listOf } from '../../fx/english';
import { counted } from '../widgets/words';
import { spaceName } from './spaces';
import type { TableGame } from './table-game';

/** The players' names, and which of them, if any, is spoken to as "you". */
export interface Seating {
  names: string[];
  you?: number;
}

export const nameOf = ({ names, you }: Seating, player: number): string =>
  player === you ? 'You' : names[player];

export const narratorOf = ({ definition }: TableGame, { names, you }: Seating): Narrator =>
  createNarrator(definition, (player) => names[player], you);

export const takerText = (seating: Seating, taker: number | undefined): string =>
  taker === undefined
    ? 'The cards are cleared'
    : `${nameOf(seating, taker)} ${taker === seating.you ? 'take' : 'takes'} the trick`;

export function placeName(game: TableGame, { names, you }: Seating, { zone, owner }: Where): string {
  const whose = owner === undefined ? '' : owner === you ? 'your ' : `${names[owner]}’s `;
  return whose + game.label('zones', zone);
}

export function verbLabel(
  game: TableGame,
  verb: string,
  card: CardState | undefined,
  ability?: string,
): string {
  const label = game.label('verbs', verb);
  const named = game.activatedOf(card).find(({ id }) => id === ability)?.label;
  if (!named || /^activated( \d+)?$/i.test(named)) return label;
  return named.toLowerCase().startsWith(label.toLowerCase()) ? named : `${label}: ${named}`;
}

/** On a button, or on `card`. */
export function actionLabel(
  game: TableGame,
  seating: Seating,
  pending: PendingChoice | null,
  action: Action,
  card?: CardState,
): string {
  const { type, zone, owner, player, option, number } = action;
  if (action.card !== undefined) return pending ? 'Pick' : verbLabel(game, type, card, action.ability);
  if (action.decline) return pending?.picked.length ? 'Done' : 'Skip';
  if (pending?.row && number !== undefined) return spaceName(game, pending.row.zone, number);
  const target =
    zone !== undefined
      ? capitalize(placeName(game, seating, { zone, owner }))
      : player !== undefined
        ? nameOf(seating, player)
        : ((option === undefined ? number?.toString() : (pending?.labels?.[option] ?? option)) ?? '');
  return pending ? target : [game.label('verbs', type), target].filter(Boolean).join(': ');
}

function howMany({ min, max }: PendingChoice): string {
  if (min === max) return max === 1 ? 'a card' : `${max} cards`;
  return min === 0 ? `up to ${counted(max, 'card')}` : `${min} to ${max} cards`;
}

/** What a pending choice asks, apart from the designer's own prompt. */
export function choiceText(
  game: TableGame,
  seating: Seating,
  state: GameState,
  pending: PendingChoice,
): string {
  if (pending.what === 'option') return 'Choose one';
  if (pending.row) return `Choose a space of ${placeName(game, seating, pending.row)}`;
  if (pending.what !== 'cards') return `Choose a ${pending.what}`;
  const places = state.legalActions.flatMap(({ zone, owner }) =>
    zone === undefined ? [] : placeName(game, seating, { zone, owner }),
  );
  const from = places.length > 0 ? ` from ${listOf([...new Set(places)], 'or')}` : '';
  const sofar = pending.picked.length > 0 ? ` (${pending.picked.length} picked)` : '';
  return `Pick ${howMany(pending)}${from}${sofar}`;
}

export function verdictOf({ definition }: TableGame, seating: Seating, result: GameResult): string {
  const { winners, unfinished } = result;
  const { sides } = definition.players;
  const isTogether = sides === 'cooperative' || seating.names.length === 1;
  if (unfinished) return 'The game stopped unfinished';
  if (isTogether) return winners.length > 0 ? 'The game is won' : 'The game is lost';
  if (winners.length === 0) return 'Nobody wins';
  const names = listOf(
    winners.map((player) => nameOf(seating, player)),
    'and',
  );
  if (winners.length > 1) return `${names} ${sides === 'teams' ? 'win' : 'tie'}`;
  return winners[0] === seating.you ? 'You win' : `${names} wins`;
}

export const reasonOf = (
  game: TableGame,
  { detail, reason }: Pick<GameResult, 'detail' | 'reason'>,
): string => detail ?? game.label('endings', reason);
