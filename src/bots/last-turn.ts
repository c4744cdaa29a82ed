/* An ending that is checked at the end of a turn is decided by the actions before it, which do not end the game. */
import type { Condition } from '../engine/kernel';
import { scratch, type Match } from '../engine/match';
import { partsOf } from '../fx/clauses';
import type { Expr } from '../fx/expr';
import type { Ending } from '../game/definition';
import { idsOf, inFormula } from '../game/format/visit';
import type { Arena, Position } from '../sim/arena';
import { isKernel, type KernelArena } from '../sim/kernel-arena';
import { readsCards, trackersIn } from './hazards';

const MOST_PASSES = 20;

const waitsForTurnEnd = ({ timing, when }: Ending): boolean => timing === 'turn_end' && when !== false;

/** A condition that holds wherever paying for one card and moving it could make `when` hold. */
function withinOnePurchase(when: Expr, paid: Set<string>): Expr {
  const [operator, parts] = partsOf(when);
  if (operator === 'and' || operator === 'or')
    return { [operator]: parts.map((part) => withinOnePurchase(part, paid)) };
  if (trackersIn(when).some((id) => paid.has(id))) return true;
  if (!readsCards(when)) return when;
  const [amount, bound] = parts;
  const [counter, [spec]] = partsOf(amount);
  const filter = (spec as { where?: Expr } | undefined)?.where ?? true;
  const movesByOne =
    counter === 'empty_piles' || (counter === 'count_cards' && idsOf(inFormula(filter), 'zone').length === 0);
  if (!movesByOne || typeof bound !== 'number') return true;
  if (operator === '>' || operator === '>=') return { [operator]: [amount, bound - 1] };
  return ['<', '<=', '==', '==='].includes(operator) ? { '<=': [amount, bound + 1] } : true;
}

export class LastTurn {
  private readonly due: Condition[];
  private readonly near: Condition[];
  private readonly line: Match;
  private readonly actions = scratch();

  private constructor(private readonly arena: KernelArena) {
    const { definition, kernel } = arena;
    const costs = definition.verbs.flatMap(({ play_costs }, verb) => [
      ...play_costs,
      ...kernel.facts.verbs[verb].price,
    ]);
    const paid = new Set(costs.map(({ tracker }) => tracker));
    // A formula that fails here fails again when the turn ends, and is reported then.
    const compile = (widen: (when: Expr) => Expr): Condition[] =>
      definition.endings.flatMap((ending, index) =>
        waitsForTurnEnd(ending)
          ? kernel.compileCondition(widen(ending.when), `endings.${index}.when`, false)
          : [],
      );

    this.due = compile((when) => when);
    this.near = compile((when) => withinOnePurchase(when, paid));
    this.line = arena.createPosition();
  }

  /** Null for a game with no such ending. */
  static of(arena: Arena): LastTurn | null {
    return isKernel(arena) && arena.definition.endings.some(waitsForTurnEnd) ? new LastTurn(arena) : null;
  }

  /** Whether one purchase could make this the last turn. */
  isNear(position: Position): boolean {
    return this.holds(this.near, position as Match);
  }

  /** An action that only moves the turn on, or the only one there is; or -1. */
  passIn(position: Position): number {
    const { actions } = this;
    const count = position.listActions(actions);
    if (count === 1 || position.isChoosing())
      return count === 1 || position.decider() === position.turnOwner() ? actions[count - 1] : -1;
    for (let index = 0; index < count; index++)
      if (this.arena.verbs[position.verbOf(actions[index])]?.facts?.ends_turn) return actions[index];
    return -1;
  }

  /** The payoff of the turn's player if they do no more than end the turn; 0.5 if the game would go on. */
  payoffOnPassing(position: Position): number {
    if (!this.holds(this.due, position as Match)) return 0.5;
    const { line } = this;
    line.copyFrom(position as Match);
    for (let left = MOST_PASSES; left > 0 && !line.isOver() && line.turn() === position.turn(); left--) {
      const pass = this.passIn(line);
      if (pass < 0) break;
      line.apply(pass);
    }
    return line.isOver() ? line.payoff(position.turnOwner()) : 0.5;
  }

  private holds(conditions: Condition[], match: Match): boolean {
    for (let player = 0; player < this.arena.players; player++)
      for (let i = 0; i < conditions.length; i++) if (conditions[i](match, player)) return true;
    return false;
  }
}
