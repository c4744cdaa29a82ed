import type { Action, CardState, GameResult, GameState, PendingChoice } from '../../engine/contract';
import { whyNot } from '../../engine/contract/tools';
import type { Where } from '../../engine/describe';
import { capitalize, listOf } from '../../fx/english';
import type { Verb } from '../../game/definition';
import { counted } from '../widgets/words';
import type { Spot } from './scene';
import type { TableGame } from './table-game';

/** The players' names, and which of them, if any, is spoken to as "you". */
export interface Company {
  names: string[];
  you?: number;
}

/** Something that a player might do: with its action if they can, or else with the reason why not. */
export interface Use {
  label: string;
  action?: Action;
  reason?: string;
}

export const nameOf = ({ names, you }: Company, player: number): string =>
  player === you ? 'You' : names[player];

export function placeName(game: TableGame, { names, you }: Company, { zone, owner }: Where): string {
  const whose = owner === undefined ? '' : owner === you ? 'your ' : `${names[owner]}’s `;
  return whose + game.label('zones', zone);
}

const abilitiesOf = ({ definition }: TableGame, design: string | null | undefined) =>
  definition.cards.find(({ id }) => id === design)?.abilities ?? [];

function verbLabel(game: TableGame, verb: string, card: CardState | undefined, ability?: string): string {
  const label = game.label('verbs', verb);
  const named = abilitiesOf(game, card?.copyOf ?? card?.design).find(({ id }) => id === ability)?.label;
  if (!named || /^activated( \d+)?$/i.test(named)) return label;
  return named.toLowerCase().startsWith(label.toLowerCase()) ? named : `${label}: ${named}`;
}

/** On a button, or on `card`. */
export function actionLabel(
  game: TableGame,
  company: Company,
  pending: PendingChoice | null,
  action: Action,
  card?: CardState,
): string {
  const { type, zone, owner, player, option, number } = action;
  if (action.card !== undefined) return pending ? 'Pick' : verbLabel(game, type, card, action.ability);
  if (action.decline) return pending?.picked.length ? 'Done' : 'Skip';
  const target =
    zone !== undefined
      ? capitalize(placeName(game, company, { zone, owner }))
      : player !== undefined
        ? nameOf(company, player)
        : ((option === undefined ? number?.toString() : (pending?.labels?.[option] ?? option)) ?? '');
  return pending ? target : [game.label('verbs', type), target].filter(Boolean).join(': ');
}

const NO_TARGET: Partial<Record<Verb['offer']['kind'], string>> = {
  player: 'There is no player to use it on',
  zone: 'There is no zone to use it on',
};

type Obstacle = NonNullable<ReturnType<typeof whyNot>>;

function reasonText(game: TableGame, verb: Verb, obstacle: Obstacle): string {
  switch (obstacle.kind) {
    case 'cost':
      return `Needs ${obstacle.needs} ${game.label('trackers', obstacle.tracker)}, you have ${obstacle.has}`;
    case 'phase': {
      const phases = verb.phase_types.map((id) => game.label('phases', id));
      return phases.length > 0 ? `Only in the ${listOf(phases, 'or')} phase` : 'Not in this phase';
    }
    case 'uses':
      return 'Already used this turn';
    case 'requires':
      return 'Its condition is not met';
    case 'no_candidate':
      return NO_TARGET[verb.offer.kind] ?? 'There is no card to use it on';
    case 'filter':
      return 'Not with this card now';
    case 'barred':
      return 'This card is protected';
    case 'cannot_finish':
      return 'What it asks for cannot be done now';
    case 'choosing':
      return 'Finish the choice first';
    case 'over':
      return 'The game is over';
    case 'disabled':
      return 'Switched off in this game';
  }
}

/** Why the verb, which is about no card, is not offered. `state` is the true one, at the viewer's move. */
export function verbReason(game: TableGame, state: GameState, verb: Verb): string | undefined {
  const obstacle = whyNot(game.definition, state, { verb: verb.id });
  return obstacle ? reasonText(game, verb, obstacle) : undefined;
}

/** All that could be done with a card, what is possible first. Nothing is asked about a card that is hidden. */
export function usesOf(game: TableGame, company: Company, state: GameState, spot: Spot): Use[] {
  const { card, actions, where } = spot;
  const offered = actions.map((action) => ({
    action,
    label: actionLabel(game, company, state.pending, action, card),
  }));
  if (state.pending) {
    const reason = spot.picked ? 'Already picked' : `Not a choice for ${state.pending.raisedBy.label}`;
    return offered.length > 0 ? offered : [{ label: 'Pick', reason }];
  }
  const verbs = game.verbsIn(game.zones.find(({ id }) => id === where.zone)!);
  if (spot.count === 0) return verbs.map(({ label }) => ({ label, reason: 'This pile is empty' }));
  const cardId = card.id;
  if (cardId === null) return offered;

  const unfit: Use[] = [];
  const blocked = verbs.flatMap((verb) => {
    const { offer } = verb;
    const abilities =
      'one_action_per' in offer && offer.one_action_per === 'ability'
        ? abilitiesOf(game, card.copyOf ?? card.design)
            .filter(({ id, kind }) => kind === 'activated' && (offer.abilities?.includes(id) ?? true))
            .map(({ id }) => id)
        : [undefined];
    return abilities.flatMap((ability): Use[] => {
      const obstacle = whyNot(game.definition, state, { verb: verb.id, cardId, ability });
      if (!obstacle || obstacle.kind === 'no_candidate') return [];
      const use = {
        label: verbLabel(game, verb.id, card, ability),
        reason: reasonText(game, verb, obstacle),
      };
      if (obstacle.kind === 'filter') unfit.push(use);
      return obstacle.kind === 'filter' ? [] : [use];
    });
  });
  // A verb for other kinds of card is worth a mention only where there is nothing else to say.
  return offered.length + blocked.length > 0 ? [...offered, ...blocked] : unfit;
}

function howMany({ min, max }: PendingChoice): string {
  if (min === max) return max === 1 ? 'a card' : `${max} cards`;
  return min === 0 ? `up to ${counted(max, 'card')}` : `${min} to ${max} cards`;
}

/** What a pending choice asks, apart from the designer's own prompt. */
export function choiceText(
  game: TableGame,
  company: Company,
  state: GameState,
  pending: PendingChoice,
): string {
  if (pending.what === 'option') return 'Choose one';
  if (pending.what !== 'cards') return `Choose a ${pending.what}`;
  const places = state.legalActions.flatMap(({ zone, owner }) =>
    zone === undefined ? [] : placeName(game, company, { zone, owner }),
  );
  const from = places.length > 0 ? ` from ${listOf([...new Set(places)], 'or')}` : '';
  const sofar = pending.picked.length > 0 ? ` (${pending.picked.length} picked)` : '';
  return `Pick ${howMany(pending)}${from}${sofar}`;
}

export function verdictOf({ definition }: TableGame, company: Company, result: GameResult): string {
  const { winners, unfinished } = result;
  const { sides } = definition.players;
  const isTogether = sides === 'cooperative' || company.names.length === 1;
  if (unfinished) return 'The game stopped unfinished';
  if (isTogether) return winners.length > 0 ? 'The game is won' : 'The game is lost';
  if (winners.length === 0) return 'Nobody wins';
  const names = listOf(
    winners.map((player) => nameOf(company, player)),
    'and',
  );
  if (winners.length > 1) return `${names} ${sides === 'teams' ? 'win' : 'tie'}`;
  return winners[0] === company.you ? 'You win' : `${names} wins`;
}

export const reasonOf = (
  game: TableGame,
  { detail, reason }: Pick<GameResult, 'detail' | 'reason'>,
): string => detail ?? game.label('endings', reason);
