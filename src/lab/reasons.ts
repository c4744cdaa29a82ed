import type { GameState } from '../engine/contract';
import { readFormula, whyNot } from '../engine/tools';
import type { Context } from '../fx/context';
import { listOf } from '../fx/english';
import type { Expr } from '../fx/expr';
import { explainFailure, type Failure } from '../fx/wording/failures';
import type { Ability, Definition, Verb } from '../game/definition';
import { labelIn } from './names';

type Activated = Extract<Ability, { kind: 'activated' }>;

export interface Wording {
  definition: Definition;
  /** For putting the game's formulas in words. */
  context: Context;
}

const PLAIN_REASONS = {
  uses: 'Already used this turn',
  barred: 'This card is protected',
  cannot_finish: 'There is no valid choice for it now',
  choosing: 'Finish the choice first',
  over: 'The game is over',
  disabled: 'Switched off in this game',
};

/** Why the verb is not offered (on that card, for that ability), or null if it is. `state` is the true one. */
export function whyUnavailable(
  { definition, context }: Wording,
  state: GameState,
  verb: Verb,
  cardId?: number,
  ability?: Activated,
): (Failure & { isOutOfReach?: boolean }) | null {
  const { offer } = verb;
  const obstacle = whyNot(definition, state, { verb: verb.id, cardId, ability: ability?.id });
  const explain = (expr: Expr | undefined, id?: number): Failure =>
    explainFailure(context, (part) => readFormula(definition, state, part, id), expr ?? false);
  switch (obstacle?.kind) {
    case undefined:
      return null;
    case 'cost':
      return {
        text: `Needs ${obstacle.needs} ${labelIn(definition.trackers, obstacle.tracker)}, you have ${obstacle.has}`,
      };
    case 'phase': {
      const phases = verb.phase_types.map((id) => labelIn(definition.phases, id));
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
