import type { Action, GameState } from '../../engine/contract';
import { whyUnavailable } from '../../lab/reasons';
import type { Spot } from './scene';
import type { TableGame } from './table-game';
import { actionLabel, verbLabel, type Seating } from './wording';

/** Something that a player might do: with its action if they can, or else with the reason why not. */
export interface Use {
  label: string;
  action?: Action;
  reason?: string;
}

/** All that could be done with a card, what is possible first. Nothing is asked about a card that is hidden. */
export function usesOf(game: TableGame, seating: Seating, state: GameState, spot: Spot): Use[] {
  const { card, actions, where } = spot;
  const offered = actions.map((action) => ({
    action,
    label: actionLabel(game, seating, state.pending, action, card),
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
