import type { Action, GameState } from '../../engine/contract';
import { readFormula, whyNot } from '../../engine/tools';
import type { Expr } from '../../fx/expr';
import { listOf } from '../../fx/english';
import type { Ability, Verb } from '../../game/definition';
import { explainFailure, type Failure } from './conditions';
import type { Spot } from './scene';
import type { TableGame } from './table-game';
import { actionLabel, verbLabel, type Company } from './wording';

/** Something that a player might do: with its action if they can, or else with the reason why not. */
export interface Use {
  label: string;
  action?: Action;
  reason?: string;
}

type Activated = Extract<Ability, { kind: 'activated' }>;

const PLAIN_REASONS = {
  uses: 'Already used this turn',
  barred: 'This card is protected',
  cannot_finish: 'What it asks for cannot be done now',
  choosing: 'Finish the choice first',
  over: 'The game is over',
  disabled: 'Switched off in this game',
};

/** Why the verb is not offered (on that card, for that ability), or null if it is. `state` is the true one. */
export function whyUnavailable(
  game: TableGame,
  state: GameState,
  verb: Verb,
  cardId?: number,
  ability?: Activated,
): (Failure & { isOutOfReach?: boolean }) | null {
  const { definition } = game;
  const { offer } = verb;
  const obstacle = whyNot(definition, state, { verb: verb.id, cardId, ability: ability?.id });
  const explain = (expr: Expr | undefined, id?: number): Failure =>
    explainFailure(game.context, (part) => readFormula(definition, state, part, id), expr ?? false);
  switch (obstacle?.kind) {
    case undefined:
      return null;
    case 'cost':
      return {
        text: `Needs ${obstacle.needs} ${game.label('trackers', obstacle.tracker)}, you have ${obstacle.has}`,
      };
    case 'phase': {
      const phases = verb.phase_types.map((id) => game.label('phases', id));
      return { text: phases.length > 0 ? `Only in the ${listOf(phases, 'or')} phase` : 'Not in this phase' };
    }
    case 'requires': {
      const isVerbs = !ability || whyNot(definition, state, { verb: verb.id })?.kind === 'requires';
      return { text: (isVerbs ? explain(verb.requires) : explain(ability.requires, cardId)).text };
    }
    case 'filter':
      return 'where' in offer ? explain(offer.where, cardId) : { text: 'This card has no such ability' };
    case 'no_candidate': {
      const what = offer.kind === 'player' || offer.kind === 'zone' ? offer.kind : 'card';
      return { text: `There is no ${what} that it can be used on now`, isOutOfReach: true };
    }
    default:
      return { text: PLAIN_REASONS[obstacle!.kind as keyof typeof PLAIN_REASONS] };
  }
}

/** All that could be done with a card, what is possible first. Nothing is asked about a card that is hidden. */
export function usesOf(game: TableGame, company: Company, state: GameState, spot: Spot): Use[] {
  const { card, actions, where } = spot;
  const offered = actions.map((action) => ({
    action,
    label: actionLabel(game, company, state.pending, action, card),
  }));
  if (state.pending) {
    const reason = spot.picked
      ? 'Already picked'
      : `Not one of the choices for ${state.pending.raisedBy.label}`;
    return offered.length > 0 ? offered : [{ label: 'Pick', reason }];
  }
  const verbs = game.verbsIn(game.zones.find(({ id }) => id === where.zone)!);
  if (spot.count === 0) return verbs.map(({ label }) => ({ label, reason: 'This pile is empty' }));
  const cardId = card.id;
  if (cardId === null) return offered;

  const blocked = verbs.flatMap((verb) => {
    const { offer } = verb;
    const abilities =
      'one_action_per' in offer && offer.one_action_per === 'ability'
        ? game.activatedOf(card).filter(({ id }) => offer.abilities?.includes(id) ?? true)
        : [undefined];
    return abilities.flatMap((ability) => {
      const why = whyUnavailable(game, state, verb, cardId, ability);
      if (!why || why.isOutOfReach) return [];
      return {
        label: verbLabel(game, verb.id, card, ability?.id),
        reason: why.text,
        isOtherKind: why.isOtherKind,
      };
    });
  });
  // A verb for other kinds of card is worth a mention only where there is nothing else to say.
  const apt = [...offered, ...blocked.filter(({ isOtherKind }) => !isOtherKind)];
  return apt.length > 0 ? apt : blocked;
}
