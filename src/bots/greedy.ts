import { mixSeed } from '../engine/chance';
import { NOBODY } from '../engine/state/fields';
import { scratch } from '../engine/state/table';
import { NO_ACTION } from '../engine/verbs/actions';
import type { Arena, Position } from '../sim/arena';
import { exactLeadOf, leadOf } from './lead';
import { ANY, FLOW, GAIN, OTHER, VerbKinds } from './verb-kinds';

/** Outweighs any score, and leaves enough digits to prefer a larger win. */
const DECIDED = 1e12;
/** Scores closer than this differ only by rounding. */
export const EPSILON = 1e-9;
/** Bounds on looking ahead, for effects and turns that could go on for ever. */
const MAX_PICKS = 40;
const MAX_PLAYOUT_ACTIONS = 200;

const isChoosingIn = (position: Position, turn: number): boolean =>
  position.isChoosing() && !position.isOver() && position.turn() === turn;

/** A finished game overrides the lead. */
function withResult(position: Position, player: number, lead: number): number {
  if (!position.isOver()) return lead;
  const payoff = position.payoff(player);
  if (payoff !== 0.5) return lead + (payoff - 0.5) * DECIDED;
  return position.outcome().unfinished ? lead : 0;
}

/** The working space of one level of looking ahead. */
class Level {
  readonly actions = scratch();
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
export class Greedy {
  /** Held fixed during a decision, so that hurrying the end is not itself a gain. */
  progress = 0;
  /** Breaks ties. Playouts that start from the same value break them alike. */
  luck = 0;
  private readonly arena: Arena;
  /** By player, how many share their side. */
  private readonly allies: number[];
  private readonly verbs: VerbKinds;
  /** Of the verb level's actions. */
  private readonly kinds = scratch();
  /** The value of the position last compared in, with no action taken. */
  private before = 0;
  /** Where a playout has got to. */
  private line: Position;
  /** The line after `keptAction`, so that a good trial need not be played again. */
  private kept: Position;
  private keptAction = NO_ACTION;
  private readonly verbLevel: Level;
  private readonly pickLevel: Level;

  constructor(arena: Arena) {
    this.arena = arena;
    this.allies = Array.from(arena.sides, (side) => arena.sides.filter((other) => other === side).length);
    this.verbs = new VerbKinds(arena);
    this.line = arena.createPosition();
    this.kept = arena.createPosition();
    this.verbLevel = new Level(arena);
    this.pickLevel = new Level(arena);
  }

  /** The mean score of the player's side less that of everyone else. A finished game overrides it. */
  value(position: Position, player: number): number {
    return withResult(position, player, leadOf(this.arena, position, player, this.progress));
  }

  /** `value` to the last digit, for comparisons that allow nothing for rounding. */
  exactValue(position: Position, player: number): number {
    return withResult(position, player, exactLeadOf(this.arena, position, player, this.progress));
  }

  /** Every `gain` first; then the best action that raises the score; otherwise move on. */
  choose(position: Position, isHasty = false): number {
    const free = position.freeAction?.() ?? -1;
    if (free >= 0) return free;
    const { verbLevel: level, kinds } = this;
    const { actions } = level;
    const count = (level.count = position.listActions(actions));
    if (count === 1) return actions[0];
    if (position.isChoosing()) return this.compare(position, ANY);

    let gains = 0;
    let flows = 0;
    let gain = 0;
    let flow = 0;
    for (let index = 0; index < count; index++) {
      const action = actions[index];
      const kind = (kinds[index] = this.verbs.kindOf(position.verbOf(action)));
      if (kind === GAIN && gains++ === 0) gain = action;
      if (kind === FLOW && flows++ === 0) flow = action;
    }
    if (gains > 0) return isHasty || gains === 1 ? gain : this.compare(position, GAIN);
    if (flows === 0) return this.compare(position, ANY);
    if (flows < count) {
      this.compare(position, OTHER);
      if (level.value > this.before + EPSILON) return level.action;
    }
    return flows === 1 ? flow : this.compare(position, FLOW);
  }

  /** The exact value of `action` once the choices that it raises have been made. */
  tryAction(position: Position, action: number): number {
    const { trial } = this.verbLevel;
    trial.copyFrom(position);
    trial.apply(action);
    this.settle(trial, position.turn(), NOBODY);
    return this.exactValue(trial, position.decider());
  }

  /**
   * Takes `action` in a copy of `root`, and plays on for everyone until the decider has had their current or
   * coming turn or, with `replies`, is to play the next. The position returned holds until the next playout.
   */
  playOut(root: Position, action: number, replies: boolean): Position {
    const player = root.decider();
    const isOwnTurn = root.turnOwner() === player;
    const turn = root.turnsOf(player) + (isOwnTurn ? 0 : 1);
    this.line.copyFrom(root);
    this.line.apply(action);
    const lastTurn = this.line.turn() + this.arena.players * 2;
    for (let left = MAX_PLAYOUT_ACTIONS; left > 0 && !this.line.isOver(); left--) {
      const { line } = this;
      const turns = line.turnsOf(player);
      if (turns > turn || line.turn() > lastTurn) break;
      if (!(replies && isOwnTurn) && turns === turn && line.turnOwner() !== player) break;
      this.keptAction = NO_ACTION;
      const next = this.choose(line, true);
      if (next !== this.keptAction) line.apply(next);
      else {
        this.line = this.kept;
        this.kept = line;
      }
    }
    return this.line;
  }

  /** The best of the listed actions of these kinds, each with the choices that it raises made. */
  private compare(position: Position, kinds: number): number {
    const { verbLevel: level } = this;
    const { actions, count } = level;
    const player = position.decider();
    const turn = position.turn();
    level.begin();
    // Scored first, so that each trial starts with what the position remembers of its score.
    const before = (this.before = this.value(position, player));
    const canForecast = position.canForecast?.() === true;
    for (let index = 0; index < count; index++) {
      if (kinds !== ANY && this.kinds[index] !== kinds) continue;
      const gain = canForecast ? (position.forecast?.(actions[index], this.progress) ?? NaN) : NaN;
      if (Number.isFinite(gain)) {
        this.weigh(level, index, before + gain / this.allies[player]);
        continue;
      }
      const { trial } = level;
      trial.copyFrom(position);
      trial.apply(actions[index]);
      const raisesChoice = isChoosingIn(trial, turn);
      const isValued = raisesChoice && this.settle(trial, turn, player);
      const isBest = this.weigh(level, index, isValued ? this.pickLevel.value : this.value(trial, player));
      if (isBest && !raisesChoice && position === this.line) {
        level.trial = this.kept;
        this.kept = trial;
        this.keptAction = actions[index];
      }
    }
    return level.action;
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
    const unchanged = areInert && !isLastInert ? this.value(position, player) : 0;
    let isFinal = false;
    level.begin();
    for (let index = 0; index < count; index++) {
      if (index < count - 1 ? areInert : isLastInert) {
        if (this.weigh(level, index, unchanged)) isFinal = false;
        continue;
      }
      trial.copyFrom(position);
      trial.apply(actions[index]);
      if (this.weigh(level, index, this.value(trial, player)))
        isFinal = !isChoosingIn(trial, position.turn());
    }
    return isFinal;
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
    const level = this.pickLevel;
    for (let left = MAX_PICKS; left > 0 && isChoosingIn(position, turn); left--) {
      level.count = position.listActions(level.actions);
      if (level.count === 1) level.action = level.actions[0];
      else if (this.comparePicks(position) && position.decider() === player) return true;
      position.apply(level.action);
    }
    return false;
  }

  private roll(limit: number): number {
    this.luck = mixSeed(this.luck, limit);
    return (this.luck >>> 0) % limit;
  }
}
