import { mixSeed } from '../engine/chance';
import type { Arena, Position } from '../sim/arena';
import type { Seat } from '../sim/bot';

/** Outweighs any score, and leaves enough digits to prefer a larger win. */
const DECIDED = 1e12;
/** Scores closer than this differ only by rounding. */
export const EPSILON = 1e-9;
/** Bounds on looking ahead, for effects and turns that could go on for ever. */
const MAX_PICKS = 40;
const MAX_PLAYOUT_ACTIONS = 200;

const GAIN = 1;
const FLOW = 2;
const OTHER = 4;
const ANY = GAIN | FLOW | OTHER;

function kindOf({ verbs, gainFirst }: Arena, verb: number): number {
  const category = verb < 0 ? null : verbs[verb].category;
  if (category === 'flow') return FLOW;
  return category === 'gain' && gainFirst ? GAIN : OTHER;
}

/** Fills `out` with the seat's `gain` actions, or with all if it has none, and returns their number. */
export function listFirstActions(arena: Arena, seat: Seat, out: number[]): number {
  const count = seat.countActions();
  let gains = 0;
  for (let index = 0; index < count; index++) {
    const action = seat.actionAt(index);
    if (kindOf(arena, seat.verbOf(action)) === GAIN) out[gains++] = action;
  }
  if (gains > 0) return gains;
  for (let index = 0; index < count; index++) out[index] = seat.actionAt(index);
  return count;
}

/** The working space of one level of looking ahead. */
class Level {
  readonly actions: number[] = [];
  readonly trial: Position;
  count = 0;
  /** The best of the actions last compared. */
  action = 0;
  value = 0;
  /** The value with no action taken. */
  before = 0;

  constructor(arena: Arena) {
    this.trial = arena.createPosition();
  }
}

/** One step of looking ahead, for whoever must decide. It sees all, so it is given imagined positions only. */
export class Greedy {
  /** Held fixed during a decision, so that hurrying the end is not itself a gain. */
  progress = 0;
  /** Breaks ties. Playouts that start from the same value break them alike. */
  luck = 0;
  private readonly arena: Arena;
  private readonly verbLevel: Level;
  private readonly pickLevel: Level;

  constructor(arena: Arena) {
    this.arena = arena;
    this.verbLevel = new Level(arena);
    this.pickLevel = new Level(arena);
  }

  /** The mean score of the player's side less that of everyone else. A finished game overrides it. */
  value(position: Position, player: number): number {
    const { players, sides } = this.arena;
    let own = 0;
    let others = 0;
    let allies = 0;
    for (let seat = 0; seat < players; seat++) {
      const score = position.score(seat, this.progress);
      if (sides[seat] === sides[player]) {
        own += score;
        allies++;
      } else others += score;
    }
    const lead = own / allies - (allies === players ? 0 : others / (players - allies));
    if (!position.isOver()) return lead;
    const payoff = position.payoff(player);
    if (payoff !== 0.5) return lead + (payoff - 0.5) * DECIDED;
    return position.outcome().unfinished ? lead : 0;
  }

  /** Every `gain` first; then the best action that raises the score; otherwise move on. */
  choose(position: Position, isHasty = false): number {
    const free = position.freeAction?.() ?? -1;
    if (free >= 0) return free;
    const level = this.verbLevel;
    const count = (level.count = position.listActions(level.actions));
    if (count === 1) return level.actions[0];
    if (position.isChoosing()) return this.compare(position, level, ANY);

    let gains = 0;
    let flows = 0;
    let gain = 0;
    let flow = 0;
    for (let index = 0; index < count; index++) {
      const action = level.actions[index];
      const kind = kindOf(this.arena, position.verbOf(action));
      if (kind === GAIN && gains++ === 0) gain = action;
      if (kind === FLOW && flows++ === 0) flow = action;
    }
    if (gains > 0) return isHasty || gains === 1 ? gain : this.compare(position, level, GAIN);
    if (flows === 0) return this.compare(position, level, ANY);
    if (flows < count) {
      this.compare(position, level, OTHER);
      if (level.value > level.before + EPSILON) return level.action;
    }
    return flows === 1 ? flow : this.compare(position, level, FLOW);
  }

  /** The value of `action` once the choices that it raises have been made. */
  tryAction(position: Position, action: number): number {
    return this.valueAfter(position, this.verbLevel, action);
  }

  /** Plays for everyone until `player` has had their turn number `turn` or, with `replies`, is to play the next. */
  playOut(position: Position, player: number, turn: number, replies: boolean): void {
    const lastTurn = position.turn() + this.arena.players * 2;
    for (let left = MAX_PLAYOUT_ACTIONS; left > 0 && !position.isOver(); left--) {
      const turns = position.turnsOf(player);
      if (turns > turn || position.turn() > lastTurn) return;
      if (!replies && turns === turn && position.turnOwner() !== player) return;
      position.apply(this.choose(position, true));
    }
  }

  private compare(position: Position, level: Level, kinds: number): number {
    level.value = -Infinity;
    level.action = level.actions[0];
    let ties = 0;
    // Scored first, so that each trial starts with what the position remembers of its score.
    const unchanged = (level.before = this.value(position, position.decider()));
    for (let index = 0; index < level.count; index++) {
      const action = level.actions[index];
      if (kinds !== ANY && kindOf(this.arena, position.verbOf(action)) !== kinds) continue;
      // Nothing moves until a selection is complete, and this level does not look that far.
      const isInert = level === this.pickLevel && position.leavesChoiceOpen?.(action) === true;

      const value = isInert ? unchanged : this.valueAfter(position, level, action);
      if (value > level.value + EPSILON) ties = 0;
      else if (!(value >= level.value - EPSILON)) continue;
      if (++ties > 1 && this.roll(ties) !== 0) continue;
      level.value = value;
      level.action = action;
    }
    return level.action;
  }

  private valueAfter(position: Position, level: Level, action: number): number {
    const { trial } = level;
    trial.copyFrom(position);
    trial.apply(action);
    if (level === this.verbLevel) this.settle(trial, position.turn());
    return this.value(trial, position.decider());
  }

  /** Makes the choices pending in `turn`, each for the good of whoever must make it. */
  private settle(position: Position, turn: number): void {
    const level = this.pickLevel;
    for (let left = MAX_PICKS; left > 0 && !position.isOver() && position.isChoosing(); left--) {
      if (position.turn() !== turn) return;
      level.count = position.listActions(level.actions);
      position.apply(level.count === 1 ? level.actions[0] : this.compare(position, level, ANY));
    }
  }

  private roll(limit: number): number {
    this.luck = mixSeed(this.luck, limit);
    return (this.luck >>> 0) % limit;
  }
}
