import { EPSILON } from '../engine/lead';
import { isChoosingIn } from '../engine/pick-search';
import { NO_ACTION } from '../engine/actions';
import { mixSeed } from '../engine/chance';
import { NOBODY, scratch } from '../engine/match';
import type { Arena, Position } from '../sim/arena';
import { Evaluator, isFinal, resultIn } from './evaluator';
import { FreeCards } from './free-cards';
import { SecretPicks } from './secret-picks';
import { ANY, FLOW, GAIN, OTHER, VerbKinds } from './verb-kinds';

/** A bound on looking ahead, for effects that could go on for ever. */
const MAX_PICKS = 40;

/** The working space of one level of looking ahead. */
class Level {
  readonly actions = scratch();
  /** Of the actions; NaN until one has been valued. */
  readonly values: number[] = [];
  trial: Position;
  count = 0;
  /** The best of the actions last compared. */
  action = 0;
  value = 0;
  ties = 0;

  constructor(arena: Arena) {
    this.trial = arena.createPosition();
  }

  begin(): void {
    this.action = this.actions[0];
    this.value = -Infinity;
    this.ties = 0;
  }
}

/** One step of looking ahead, for whoever must decide. It sees all, so it is given imagined positions only. */
export class Greedy extends Evaluator {
  /** Breaks ties. Playouts that start from the same value break them alike. */
  tieSeed = 0;
  /** The best `resultIn` of the actions last compared. */
  bestResult = 0;
  /** Turned off where a win that it saw came only from the luck of the deal. */
  trustsWins = true;

  private readonly secrets = new SecretPicks();
  private readonly freeCards: FreeCards | null;
  /** By player, how many share their side. */
  private readonly allies: number[];
  private readonly verbs: VerbKinds;
  /** Of the verb level's actions. */
  private readonly kinds = scratch();
  /** The value of the position last compared in, with no action taken. */
  private before = 0;
  private forecasts = false;
  /** Whether any of its actions leaves the game undecided. */
  private canGoOn = false;
  /** Where a playout has got to. */
  protected line: Position;
  /** The line after `keptAction`, so that a good trial need not be played again. */
  private kept: Position;
  private keptAction = NO_ACTION;
  private keptValue = 0;
  private keepsPicks = false;
  /** The picks made in the last trial, and in the one kept. The last may have been chosen and not yet made. */
  private picks: number[] = [];
  private keptPicks: number[] = [];
  private owesLastPick = false;
  private readonly verbLevel: Level;
  private readonly pickLevel: Level;

  constructor(arena: Arena) {
    super(arena);

    this.allies = Array.from(arena.sides, (side) => arena.sides.filter((other) => other === side).length);
    this.verbs = new VerbKinds(arena);
    this.freeCards = FreeCards.of(arena);
    this.line = arena.createPosition();
    this.kept = arena.createPosition();
    this.verbLevel = new Level(arena);
    this.pickLevel = new Level(arena);
  }

  /**
   * A win if there is one; then every `gain` that does not lose; then the best action that raises the score;
   * then a free card; otherwise move on. In haste it takes `gain` actions as listed, and sees a win after them.
   */
  choose(position: Position, isHasty = false): number {
    const { verbLevel: level, kinds, verbs } = this;
    const free = position.freeAction?.() ?? NO_ACTION;
    level.count = this.bestResult = 0;
    if (free >= 0 && verbs.takesFreeGains) return free;
    const { actions } = level;
    const count = (level.count = position.listActions(actions));
    if (count === 1) return actions[0];
    let flows = 0;
    let firstGain = -1;
    for (let index = 0; index < count; index++) {
      level.values[index] = NaN;
      kinds[index] = verbs.kindOf(position.verbOf(actions[index]));
      if (kinds[index] === FLOW) flows++;
      if (kinds[index] === GAIN && (firstGain < 0 || actions[index] === free)) firstGain = index;
    }
    if (isHasty && firstGain >= 0 && verbs.areGainsHarmless) return actions[firstGain];
    this.begin(position);
    if (isHasty && firstGain >= 0 && resultIn(this.valueAt(position, firstGain)) >= 0)
      return actions[firstGain];
    this.bestResult = -1;
    this.canGoOn = false;
    for (let index = 0; index < count; index++) {
      const isSkipped = this.canWait(position, index, isHasty, firstGain >= 0);
      const value = isSkipped ? this.before : this.valueAt(position, index);
      this.bestResult = Math.max(this.bestResult, resultIn(value));
      this.canGoOn ||= !isFinal(value);
    }
    if (!this.trustsWins) this.bestResult = Math.min(0, this.bestResult);
    if (free >= 0 && actions[firstGain] === free && !this.isRefused(firstGain)) return free;
    if (firstGain >= 0 && this.compare(position, GAIN)) return level.action;
    if (flows === 0) return this.compare(position, ANY) ? level.action : actions[0];
    if (this.compare(position, OTHER)) {
      if (level.value > this.before + EPSILON) return level.action;
      if (this.findFreeCard(position)) return level.action;
    }
    if (flows === 1 && this.bestResult < 1) return actions[kinds.indexOf(FLOW)];
    return this.compare(position, FLOW) || this.compare(position, ANY) ? level.action : actions[0];
  }

  /** Whether a listed action need not be looked at for a win or a loss. It is valued later if it must be. */
  private canWait(position: Position, index: number, isHasty: boolean, hasGain: boolean): boolean {
    const { verbs, kinds, verbLevel } = this;
    if (kinds[index] !== FLOW) return kinds[index] === OTHER && hasGain && verbs.areGainsHarmless;
    if (isHasty) return true;
    if (verbs.endsInMidTurn && !verbs.areGainsHarmless) return false;
    return hasGain || this.arena.verbs[position.verbOf(verbLevel.actions[index])].facts?.ends_turn === true;
  }

  /** Straight after `choose`: the `gain` actions that it would not take, because they throw the game away. */
  listRefused(): number[] {
    const { actions, count } = this.verbLevel;
    return actions.slice(0, count).filter((_, index) => this.kinds[index] === GAIN && this.isRefused(index));
  }

  /** The exact value of `action` once the choices that it raises have been made. */
  tryAction(position: Position, action: number): number {
    const { trial } = this.verbLevel;
    const player = position.decider();
    this.secrets.begin(position, this.tieSeed);
    trial.copyFrom(position);
    trial.apply(action);
    this.settle(trial, position.turn(), NOBODY);
    return this.pendingResult(trial, player, position.turn()) + this.exactValue(trial, player);
  }

  /**
   * Makes a hasty move in `line`, and adds it to `moves`. With `keepsPicks`, the picks that it was valued
   * with are made too, and not thought about again.
   */
  protected advance(moves: number[], keepsPicks: boolean): void {
    const { line } = this;
    this.keptAction = NO_ACTION;
    this.keepsPicks = keepsPicks;
    const action = this.choose(line, true);
    moves.push(action);
    if (action !== this.keptAction) return line.apply(action);
    const { kept, keptPicks } = this;
    this.line = kept;
    this.kept = line;
    for (let i = 0; i < keptPicks.length; i++) moves.push(keptPicks[i]);
    if (this.owesLastPick) kept.apply(keptPicks[keptPicks.length - 1]);
  }

  /** Scored first, so that each trial starts with what the position remembers of its score. */
  private begin(position: Position): void {
    this.before = this.valueInTurn(position, position.decider(), position.turn());
    this.forecasts = this.canForecast(position);
    this.secrets.begin(position, this.tieSeed);
    this.keptValue = -Infinity;
  }

  /** Of a listed action, with the choices that it raises made. */
  private valueAt(position: Position, index: number): number {
    const { verbLevel: level } = this;
    const { actions, values, trial } = level;
    if (!Number.isNaN(values[index])) return values[index];
    const player = position.decider();
    const turn = position.turn();
    const gain = this.forecasts ? (position.forecast?.(actions[index], this.progress) ?? NaN) : NaN;
    if (Number.isFinite(gain)) return (values[index] = this.before + gain / this.allies[player]);
    trial.copyFrom(position);
    trial.apply(actions[index]);
    const raisesChoice = isChoosingIn(trial, turn);
    const isValued = raisesChoice && this.settle(trial, turn, player);
    const value = isValued ? this.pickLevel.value : this.valueInTurn(trial, player, turn);
    if (value > this.keptValue && (!raisesChoice || this.keepsPicks) && position === this.line) {
      const { picks } = this;
      if (!raisesChoice && picks.length > 0) picks.length = 0;
      this.picks = this.keptPicks;
      this.keptPicks = picks;
      this.owesLastPick = isValued;
      level.trial = this.kept;
      this.kept = trial;
      this.keptAction = actions[index];
      this.keptValue = value;
    }
    return (values[index] = value);
  }

  /** Whether a valued action lets a win go, or is a `gain` that loses sooner than another action would. */
  private isRefused(index: number): boolean {
    const value = this.verbLevel.values[index];
    const result = resultIn(value);
    if (this.kinds[index] !== GAIN) return this.bestResult === 1 && result < 1;
    return result < this.bestResult || (result < 0 && isFinal(value) && this.canGoOn);
  }

  /** Finds the best of the listed actions of these kinds. False if there is none to take. */
  private compare(position: Position, kinds: number): boolean {
    const { verbLevel: level } = this;
    level.begin();
    for (let index = 0; index < level.count; index++) {
      if (!(this.kinds[index] & kinds)) continue;
      const value = this.valueAt(position, index);
      if (!this.isRefused(index)) this.weigh(level, index, value);
    }
    return level.ties > 0;
  }

  private findFreeCard(position: Position): boolean {
    const { verbLevel: level, freeCards } = this;
    level.begin();
    for (let index = 0; freeCards !== null && index < level.count; index++) {
      if (this.kinds[index] !== OTHER || this.isRefused(index)) continue;
      const value = level.values[index];
      const loss = (this.before - value) * this.allies[position.decider()] - EPSILON;
      if (freeCards.isOffer(position, level.actions[index], loss, this.progress))
        this.weigh(level, index, value);
    }
    return level.ties > 0;
  }

  /** Finds the best of the listed picks, looking no further. True if it leaves no choice in this turn. */
  private comparePicks(position: Position): boolean {
    const { pickLevel: level } = this;
    const { actions, trial, count } = level;
    const player = position.decider();
    // Nothing moves until a selection is complete, and this level does not look that far.
    const isInert = (index: number): boolean => position.leavesChoiceOpen?.(actions[index]) === true;
    // Only the last pick can be to decline. If all are inert they tie, at any value.
    const areInert = isInert(0);
    const isLastInert = areInert && isInert(count - 1);
    const unchanged = areInert && !isLastInert ? this.valueInTurn(position, player, position.turn()) : 0;
    let isLast = false;
    level.begin();
    for (let index = 0; index < count; index++) {
      if (index < count - 1 ? areInert : isLastInert) {
        if (this.weigh(level, index, unchanged)) isLast = false;
        continue;
      }
      trial.copyFrom(position);
      trial.apply(actions[index]);
      if (this.weigh(level, index, this.valueInTurn(trial, player, position.turn())))
        isLast = !isChoosingIn(trial, position.turn());
    }
    return isLast;
  }

  /** Makes the action the level's best if it is, or if it wins a tie. */
  private weigh(level: Level, index: number, value: number): boolean {
    if (value > level.value + EPSILON) level.ties = 0;
    else if (!(value >= level.value - EPSILON)) return false;
    if (++level.ties > 1 && this.roll(level.ties) !== 0) return false;
    level.value = value;
    level.action = level.actions[index];
    return true;
  }

  /**
   * Makes the choices pending in `turn`, each for the good of whoever must make it. If `player` has the last
   * word, that pick is not made: it returns true, and the pick level holds what the result is worth to them.
   */
  private settle(position: Position, turn: number, player: number): boolean {
    const { pickLevel: level, picks } = this;
    picks.length = 0;
    for (let left = MAX_PICKS; left > 0 && isChoosingIn(position, turn); left--) {
      if (this.secrets.tryPick(position)) continue;
      level.count = position.listActions(level.actions);
      if (level.count === 1) level.action = level.actions[0];
      const isLast = level.count > 1 && this.comparePicks(position);
      picks.push(level.action);
      if (isLast && position.decider() === player) return true;
      position.apply(level.action);
    }
    return false;
  }

  private roll(limit: number): number {
    this.tieSeed = mixSeed(this.tieSeed, limit);
    return (this.tieSeed >>> 0) % limit;
  }
}
