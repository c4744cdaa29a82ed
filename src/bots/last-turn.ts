/* An ending that is checked at the end of a turn is decided by the actions before it, which do not end the game. */
import { compileTest } from '../engine/formulas/values';
import type { Match } from '../engine/match';
import { scratch, type Table } from '../engine/state/table';
import { partsOf } from '../fx/clauses';
import type { Expr } from '../fx/expr';
import type { Definition, Verb } from '../game/definition';
import { hasFlow } from '../game/steps';
import type { Arena, Position } from '../sim/arena';
import { isKernel, type KernelArena } from '../sim/kernel-arena';
import { readsCards, trackersIn } from './hazards';

const MOST_PASSES = 20;

type Test = (table: Table) => boolean;

/** Whether the verb only moves the turn on. */
export const isPass = ({ category, offer, script: { steps } }: Verb): boolean =>
  category === 'flow' &&
  offer.kind === 'none' &&
  hasFlow(steps, 'end_phase', 'end_turn') &&
  !hasFlow(steps, 'end_game', 'end_round', 'eliminate', 'concede');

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
    counter === 'empty_piles' || (counter === 'count_cards' && !JSON.stringify(filter).includes('"zones"'));
  if (!movesByOne || typeof bound !== 'number') return true;
  if (operator === '>' || operator === '>=') return { [operator]: [amount, bound - 1] };
  return ['<', '<=', '==', '==='].includes(operator) ? { '<=': [amount, bound + 1] } : true;
}

const paidTrackers = ({ verbs }: Definition): Set<string> =>
  new Set(
    verbs
      .flatMap(({ offer, play_costs }) => [...play_costs, ...('price' in offer ? offer.price : [])])
      .map(({ tracker }) => tracker),
  );

export class LastTurn {
  private readonly players: number;
  private readonly due: Test[];
  private readonly near: Test[];
  private readonly passes: boolean[];
  private readonly line: Match;
  private readonly actions = scratch();

  private constructor(arena: KernelArena) {
    const { definition, rules } = arena;
    const paid = paidTrackers(definition);
    this.players = arena.players;
    this.due = rules.endings.atTurnEnd.map(({ holds }) => holds);
    this.near = rules.endings.atTurnEnd.map(({ index }) => {
      const scope = rules.compiler.at(`endings.${index}.when`);
      return compileTest(withinOnePurchase(definition.endings[index].when, paid), scope);
    });
    this.passes = definition.verbs.map(isPass);
    this.line = arena.createPosition();
  }

  /** Null for a game with no such ending. */
  static of(arena: Arena): LastTurn | null {
    return isKernel(arena) && arena.rules.endings.atTurnEnd.length > 0 ? new LastTurn(arena) : null;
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
      if (this.passes[position.verbOf(actions[index])]) return actions[index];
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

  private holds(tests: Test[], { table }: Match): boolean {
    try {
      for (let player = 0; player < this.players; player++) {
        table.readAs(player, 0);
        for (let i = 0; i < tests.length; i++) if (tests[i](table)) return true;
      }
    } catch {
      // The game meets the same fault when the turn ends, and reports it.
      table.clearScratch();
    }
    return false;
  }
}
