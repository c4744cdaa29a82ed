import { DECLINE, NO_ACTION, PICK, subjectIn, UNAVAILABLE, verbIn } from '../engine/actions';
import type { Condition } from '../engine/kernel';
import type { Match, SeatView } from '../engine/match';
import type { Strategy, StrategyRule } from '../game/definition';
import type { Bot, Seat } from '../sim/bot';
import type { KernelArena } from '../sim/kernel-arena';

interface Rule {
  rule: StrategyRule;
  /** -1 for a rule about a choice. */
  verb: number;
  /** -1 for any card. */
  design: number;
  maxOwned: number;
  players: Condition | null;
  when: Condition | null;
  /** Whether its verb and design alone pick the action. */
  isSimple: boolean;
  isUnconditional: boolean;
}

/** Rules about a verb or card that this setup lacks can never match, and are left out. */
function compileRules({ definition, kernel }: KernelArena, strategy: Strategy): Rule[] {
  return strategy.rules.flatMap((rule, index): Rule[] => {
    const path = `strategies.${strategy.id}.rules.${index}`;
    const verb = definition.verbs.findIndex(({ id }) => id === rule.verb);
    const design = definition.cards.findIndex(({ id }) => id === rule.card);
    if (rule.choice === undefined && verb < 0) return [];
    if (rule.card !== undefined && !kernel.survey.designs.includes(design)) return [];
    const offer = definition.verbs[verb]?.offer.kind ?? '';
    const isSimple =
      rule.choice === undefined &&
      rule.ability === undefined &&
      rule.player === undefined &&
      (design < 0 ? rule.max_owned === undefined : offer.includes('card'));
    const players = rule.player === undefined ? null : kernel.compilePlayers(rule.player, path);
    const when = rule.when == null ? null : kernel.compileCondition(rule.when, path, true);
    const isUnconditional = when === null && rule.max_owned === undefined;
    return [{ rule, verb, design, maxOwned: rule.max_owned ?? -1, players, when, isSimple, isUnconditional }];
  });
}

/** A priority list: the first rule that matches a legal action decides, or else `fallback` does. */
export class StrategyBot implements Bot<SeatView> {
  private readonly byPhase: Rule[][];
  private readonly byRaiser = new Map<string, Rule[]>();

  /** Conditions can mention hidden cards, so they are read on a position that the seat imagines. */
  private readonly imagined: Match;
  private isImagined = false;

  constructor(
    arena: KernelArena,
    strategy: Strategy,
    private readonly fallback: Bot,
  ) {
    const rules = compileRules(arena, strategy);
    this.byPhase = arena.kernel.verbsByPhase.map((verbs) =>
      rules.filter(({ rule, verb }) => rule.choice === undefined && verbs.includes(verb)),
    );
    for (const choice of new Set(rules.flatMap(({ rule }) => rule.choice ?? [])))
      this.byRaiser.set(
        choice,
        rules.filter(({ rule }) => rule.choice === choice),
      );
    this.imagined = arena.createPosition();
  }

  choose(seat: Seat<SeatView>): number {
    const { view } = seat;
    const rules = seat.isChoosing() ? this.rulesOfChoice(view) : this.byPhase[view.phase()];
    const isUnmasked = seat.isMasked !== true;
    // The verbs that were last found to be available, and not to be.
    let available = -1;
    let unavailable = -1;
    this.isImagined = false;
    for (let i = 0; i < rules.length; i++) {
      const rule = rules[i];
      const { verb } = rule;
      const finds = rule.isSimple === true && isUnmasked;
      if (finds && verb === unavailable) continue;
      const action = finds ? view.findAction(verb, rule.design, verb === available) : this.search(seat, rule);
      if (action >= 0 && (rule.isUnconditional === true || this.holds(seat, rule))) return action;
      available = finds && action === NO_ACTION ? verb : -1;
      if (action === UNAVAILABLE) unavailable = verb;
    }
    return this.fallback.choose(seat);
  }

  private rulesOfChoice(view: SeatView): Rule[] {
    return this.byRaiser.get(view.raiser()?.id ?? '') ?? [];
  }

  private holds(seat: Seat<SeatView>, rule: Rule): boolean {
    return (
      this.wantsMore(seat, rule, rule.design) &&
      (rule.when === null || rule.when(this.imagine(seat), seat.player))
    );
  }

  private imagine(seat: Seat<SeatView>): Match {
    if (!this.isImagined) seat.imagine(this.imagined);
    this.isImagined = true;
    return this.imagined;
  }

  private wantsMore(seat: Seat<SeatView>, { maxOwned }: Rule, design: number): boolean {
    if (maxOwned < 0 || design < 0) return true;
    if (seat.view.knowsHoldings()) return seat.view.owned(design) < maxOwned;
    const { inspector } = this.imagine(seat);
    return (
      inspector.holdingsOf(seat.player).filter((card) => inspector.designOf(card) === design).length <
      maxOwned
    );
  }

  private search(seat: Seat<SeatView>, rule: Rule): number {
    for (let index = 0; index < seat.countActions(); index++) {
      const action = seat.actionAt(index);
      if (!seat.isChoosing() && seat.verbOf(action) !== rule.verb) continue;
      const design = seat.view.designOf(action);
      if (rule.design >= 0 && design !== rule.design) continue;
      if (this.fits(seat, rule, action) && this.wantsMore(seat, rule, design)) return action;
    }
    return NO_ACTION;
  }

  private fits(seat: Seat<SeatView>, { rule: { ability, option }, players }: Rule, action: number): boolean {
    const declines = verbIn(action) === PICK && subjectIn(action) === DECLINE;
    if (declines || option === 'decline') return declines && option === 'decline';
    if (ability === undefined && option === undefined && players === null) return true;
    const described = seat.view.describe(action);
    if (ability !== undefined && described.ability !== ability) return false;
    if (
      option !== undefined &&
      String(described.option ?? described.number ?? described.zone) !== String(option)
    )
      return false;
    return players === null || players(this.imagine(seat), described.player ?? described.owner ?? -1);
  }
}
