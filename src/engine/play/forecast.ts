/*
 * Most of what a bot tries is buying: pay, and move one shared card. Where the rules show that nothing
 * else could follow from that or touch the score, the change in the score is known without playing it.
 * Any doubt gives NaN, and the bot plays the action out.
 */
import type { MoveStep } from '../../game/steps';
import type { CardValue } from '../formulas/values';
import type { Rules } from './rules';
import type { Scorecard } from '../score/scorecard';
import { ACTIONS, DESIGN, FRAME, MARKED, PHASE, PLACE, TURN_PLAYER } from '../state/fields';
import { planOf, type MovePlan } from '../state/move-plans';
import type { Table } from '../state/table';
import { subjectIn, verbIn } from '../actions';
import type { CompiledVerb } from '../verbs/verb';
import type { Weights, ZoneWorth } from '../score/zone-worth';

interface Purchase {
  /** The zone that the card goes to, and what cards are worth there. */
  zone: number;
  worth: ZoneWorth | null;
  prices: CardValue;
  /** What paying one of the price, and all the verb's own costs, take from the score. */
  unit: Weights;
  costs: Weights;
}

/** Whether the endings that are checked after an action read only trackers, and none of `paid`. */
function endingsIgnore({ endings, program }: Rules, paid: readonly number[]): boolean {
  const { layout, hiddenTrackers } = program;
  return endings.immediately.every(
    ({ bounds }) =>
      bounds !== null &&
      hiddenTrackers.length === 0 &&
      layout.isTracker(bounds.word.at) &&
      !paid.includes(bounds.word.at),
  );
}

/** Whether refills only move cards between shared zones, by fixed numbers, and cannot be heard to fail. */
function refillsAreInert({ refills, program }: Rules): boolean {
  const { layout, definition, channels } = program;
  return refills.every(
    ({ place, from, target }) =>
      layout.isShared(layout.zoneOf[place]) &&
      layout.isShared(from) &&
      !definition.zones[from].recycle &&
      target.isConstant &&
      !channels.of.refill_failed.active,
  );
}

function purchaseBy(
  { verb, cards, costs }: CompiledVerb,
  rules: Rules,
  scorecard: Scorecard,
): Purchase | null {
  const { program } = rules;
  const [step, ...rest] = verb.script.steps;
  const { cards: moved, to, owner = 'player' } = (step ?? {}) as MoveStep;
  const isOneMove = step?.do === 'move' && rest.length === 0 && moved === '$chosen' && owner === 'player';
  const prices = cards?.price?.price;
  if (
    !isOneMove ||
    to.startsWith('$') ||
    !prices ||
    cards.abilities ||
    verb.offer.kind !== 'affordable_card_in_zone'
  )
    return null;
  if (costs.fixedAmounts === null) return null;
  const priceCounter = program.counter(verb.offer.price[0].tracker);
  const counters = [priceCounter, ...costs.fixedAmounts.map(({ counter }) => counter)];
  if (!counters.every(({ isPlain, perPlayer }) => isPlain && perPlayer === 1)) return null;
  if (
    !endingsIgnore(
      rules,
      counters.map((counter) => counter.wordOf(0, 0)),
    )
  )
    return null;
  const total = { weight: 0, perProgress: 0 };
  for (const { counter, amount } of costs.fixedAmounts) {
    const { weight, perProgress } = scorecard.weightsOfWord(counter.wordOf(0, 0));
    total.weight += weight * amount;
    total.perProgress += perProgress * amount;
  }
  const zone = program.indexOf('zones', to);
  const unit = scorecard.weightsOfWord(priceCounter.wordOf(0, 0));
  return { zone, worth: scorecard.zones.get(zone) ?? null, prices, unit, costs: total };
}

const isUnnoticed = (table: Table, plan: MovePlan): boolean =>
  plan.mayBeHeard === false && plan.recyclesWhenEmpty === false && !plan.mayBeRedirected(table);

export class Forecast {
  /** By verb. */
  private readonly purchases: (Purchase | null)[];
  private readonly hasPurchases: boolean;
  /** The place last bought into in the position being asked about, or 0; and what a card there adds to others. */
  private grown = 0;
  private growth = NaN;

  constructor(
    private readonly rules: Rules,
    private readonly scorecard: Scorecard,
  ) {
    const { program, limits } = rules;
    const isPossible =
      program.isQuick &&
      scorecard.readsHoldingsAlone &&
      program.cardTrackers.length === 0 &&
      limits.steps_per_action > 1 &&
      refillsAreInert(rules);
    this.purchases = Array.from(rules.verbs, (verb) =>
      isPossible ? purchaseBy(verb, rules, scorecard) : null,
    );
    this.hasPurchases = this.purchases.some((purchase) => purchase !== null);
  }

  /** Whether `gainFrom` may be asked about this position. Every player's score must just have been read. */
  applies(table: Table): boolean {
    const { memory, layout } = table;
    const { phases, limits, refills } = this.rules;
    this.grown = 0;
    if (!this.hasPurchases || memory[FRAME] !== 0 || memory[ACTIONS] >= limits.actions_per_turn) return false;
    for (let i = 0; i < refills.length; i++) {
      if (!isUnnoticed(table, planOf(table, layout.placeOf(refills[i].from, 0), refills[i].place)))
        return false;
    }
    return phases[memory[PHASE]].alwaysHasAction && this.scorecard.variesBySizesAlone(table);
  }

  /** What a legal action would add to its player's score, leaving everyone else's as it is; or NaN. */
  gainFrom(table: Table, action: number, progress: number): number {
    const verb = verbIn(action);
    const purchase = verb < this.purchases.length ? this.purchases[verb] : null;
    if (purchase === null) return NaN;
    const { memory, layout } = table;
    const { channel } = this.rules.announcements[verb + 1];
    if (channel !== null && !channel.isIdle(table)) return NaN;
    const card = subjectIn(action);
    const from = memory[card + PLACE];
    const plan = planOf(table, from, layout.placeOf(purchase.zone, memory[TURN_PLAYER]));
    if (plan.leavesShared === false || memory[from + MARKED] !== 0 || !isUnnoticed(table, plan)) return NaN;
    if (this.grown !== plan.to)
      this.growth = this.scorecard.growthBy(table, memory[TURN_PLAYER], progress, plan.to);
    this.grown = plan.to;
    const { worth, prices, unit, costs } = purchase;
    const price = Math.floor(Math.max(0, prices.settledFor(memory, card)));
    const paid =
      price * (unit.weight + unit.perProgress * progress) + costs.weight + costs.perProgress * progress;
    return (worth === null ? 0 : worth.ofDesign(memory[card + DESIGN], progress)) + this.growth - paid;
  }
}
