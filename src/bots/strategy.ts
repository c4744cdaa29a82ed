import { NO_ACTION, PICK, subjectIn, UNAVAILABLE, verbIn } from '../engine/actions';
import { Players } from '../engine/formulas/players';
import { compileTest } from '../engine/formulas/values';
import type { Match } from '../engine/match';
import type { SeatView } from '../engine/play/seat-view';
import type { Table } from '../engine/state/table';
import type { CompiledVerb } from '../engine/verbs/verb';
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
  players: Players | null;
  when: ((table: Table) => boolean) | null;
  /** Its verb, if that and the design alone pick the action. */
  finder: CompiledVerb | null;
}

/** A list of rules, in the form that is quickest to go through. */
class Chain {
  readonly rule: Rule;
  readonly finder: CompiledVerb | null;
  readonly design: number;
  readonly isUnconditional: boolean;
  readonly next: Chain | null;
  /** The first rule after those that find by the same verb. */
  readonly nextVerb: Chain | null;

  private constructor(rule: Rule, next: Chain | null) {
    this.rule = rule;
    this.finder = rule.finder;
    this.design = rule.design;
    this.isUnconditional = rule.when === null && (rule.finder === null || rule.maxOwned < 0);
    this.next = next;
    this.nextVerb = next?.finder && next.finder === rule.finder ? next.nextVerb : next;
  }

  static of(rules: readonly Rule[]): Chain | null {
    return rules.reduceRight<Chain | null>((next, rule) => new Chain(rule, next), null);
  }
}

/** Rules about a verb or card that this setup lacks can never match, and are left out. */
function compileRules({ rules: { compiler, program, verbs } }: KernelArena, strategy: Strategy): Rule[] {
  return strategy.rules.flatMap((rule, index): Rule[] => {
    const scope = compiler.at(`strategies.${strategy.id}.rules.${index}`);
    const verb = rule.verb === undefined ? -1 : program.indexOf('verbs', rule.verb);
    const design = rule.card === undefined ? -1 : program.indexOf('cards', rule.card);
    if (rule.choice === undefined && verb < 0) return [];
    if (rule.card !== undefined && !(program.layout.pileOffset[design] >= 0)) return [];
    const offer = program.definition.verbs[verb]?.offer.kind ?? '';
    const isSimple =
      rule.choice === undefined &&
      rule.ability === undefined &&
      rule.player === undefined &&
      (design < 0 ? rule.max_owned === undefined : offer.includes('card'));
    const players = rule.player === undefined ? null : new Players(rule.player, scope);
    const when = rule.when == null ? null : compileTest(rule.when, scope);
    return [
      {
        rule,
        verb,
        design,
        maxOwned: rule.max_owned ?? -1,
        players,
        when,
        finder: isSimple ? verbs[verb] : null,
      },
    ];
  });
}

class StrategyBot implements Bot<SeatView> {
  private readonly byPhase: (Chain | null)[];
  private readonly byRaiser = new Map<string, Chain | null>();
  private readonly fallback: Bot;
  /** Conditions can mention hidden cards, so they are read on a position that the seat imagines. */
  private readonly imagined: Match;
  private isImagined = false;

  constructor(arena: KernelArena, strategy: Strategy, fallback: Bot) {
    const rules = compileRules(arena, strategy);
    const usable = ({ rule, verb }: Rule): boolean =>
      rule.choice === undefined && !arena.rules.verbs[verb].concedes;
    this.byPhase = arena.rules.phases.map(({ allows }) =>
      Chain.of(rules.filter((rule) => usable(rule) && allows[rule.verb])),
    );
    for (const choice of new Set(rules.flatMap(({ rule }) => rule.choice ?? [])))
      this.byRaiser.set(choice, Chain.of(rules.filter(({ rule }) => rule.choice === choice)));
    this.fallback = fallback;
    this.imagined = arena.createPosition();
  }

  choose(seat: Seat<SeatView>): number {
    const { view } = seat;
    let chain = view.isChoosing() ? this.rulesOfChoice(view) : this.byPhase[view.phase()];
    this.isImagined = false;
    let tried: CompiledVerb | null = null;
    while (chain !== null) {
      const { finder, design } = chain;
      let action: number;
      if (finder === null) action = this.search(seat, chain.rule);
      else action = finder === tried ? view.findOther(finder, design) : view.findAction(finder, design);
      if (action >= 0 && (chain.isUnconditional === true || this.isWanted(seat, chain.rule))) return action;
      tried = action === NO_ACTION ? finder : null;
      chain = action === UNAVAILABLE ? chain.nextVerb : chain.next;
    }
    return this.fallback.choose(seat);
  }

  private rulesOfChoice(view: SeatView): Chain | null {
    return this.byRaiser.get(view.raiser()?.id ?? '') ?? null;
  }

  private isWanted(seat: Seat<SeatView>, rule: Rule): boolean {
    if (rule.finder !== null && !this.wantsMore(seat, rule, rule.design)) return false;
    if (rule.when === null) return true;
    const { table } = this.imagine(seat);
    try {
      return rule.when(table);
    } catch (error) {
      table.stopSoon(error);
      return false;
    }
  }

  private imagine(seat: Seat<SeatView>): Match {
    if (!this.isImagined) seat.imagine(this.imagined);
    this.isImagined = true;
    this.imagined.table.readAs(seat.player, 0);
    return this.imagined;
  }

  private wantsMore(seat: Seat<SeatView>, { maxOwned }: Rule, design: number): boolean {
    if (maxOwned < 0 || design < 0) return true;
    return (seat.view.knowsHoldings() ? seat.view : this.imagine(seat).view).owned(design) < maxOwned;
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
    const declines = verbIn(action) === PICK && subjectIn(action) === 0;
    if (declines || option === 'decline') return declines && option === 'decline';
    if (ability === undefined && option === undefined && players === null) return true;
    const described = seat.view.describe(action);
    if (ability !== undefined && described.ability !== ability) return false;
    if (
      option !== undefined &&
      String(described.option ?? described.number ?? described.zone) !== String(option)
    )
      return false;
    return (
      players === null ||
      players.includes(this.imagine(seat).table, described.player ?? described.owner ?? -1)
    );
  }
}

/** A priority list: the first rule that matches a legal action decides, or else `fallback` does. */
export function createStrategyBot(arena: KernelArena, strategy: Strategy, fallback: Bot): Bot {
  return new StrategyBot(arena, strategy, fallback);
}
