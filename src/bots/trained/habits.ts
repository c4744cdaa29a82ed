import type { Move, SeatView } from '../../engine/match';
import { seedOfGame } from '../../sim/batch';
import type { Bot } from '../../sim/bot';
import { GameLoop } from '../../sim/game-loop';
import type { KernelArena } from '../../sim/kernel-arena';

/** What a trained bot did with one kind of action, in games against itself. Forced moves are left out. */
export interface Habit {
  /** The verb, or the card or rule that raised the choice. */
  raiser: Move['site']['raiser'];
  /** The same for choices that do the same thing. */
  kind: string;
  /** Null for a verb. */
  prompt: string | null;
  /** The label of the card, option or zone that it is about. */
  subject: string | null;
  card: string | null;
  isDeclining: boolean;
  acquires: boolean;
  /** Its verb is routine, so only the order is in question. */
  isOrder: boolean;
  offered: number;
  taken: number;
  /** How often it would have been taken by picking among its kind at random, whenever one of them was taken. */
  byChance: number;
  /** Summed over the times taken: how far through its game each was, from 0 to 1. */
  lateness: number;
  /** For each player of each game who took it, how often. */
  counts: number[];
}

export interface HabitsPlan {
  seed: number;
  /** It ends after this many games, or this much work. */
  count: number;
  work: number;
}

function emptyHabit({ definition, verbs }: KernelArena, { site, design, pick, acquires }: Move): Habit {
  const { step, raiser, kind } = site;
  const named = step?.what === 'option' ? step.options : definition.zones;
  const card = definition.cards.at(design < 0 ? Infinity : design);
  return {
    raiser,
    kind,
    prompt: step && (step.prompt ?? ''),
    subject: card?.label ?? named.find(({ id }) => id === pick)?.label ?? pick,
    card: card?.id ?? null,
    isDeclining: pick === 'decline',
    acquires,
    isOrder: verbs.some(({ id, facts }) => id === site.verb?.id && facts?.routine),
    ...{ offered: 0, taken: 0, byChance: 0, lateness: 0, counts: [] },
  };
}

export function observeHabits(
  arena: KernelArena,
  watched: Bot,
  { seed, count, work }: HabitsPlan,
): { habits: Habit[]; games: number; work: number } {
  const { kernel } = arena;
  const before = kernel.work;
  const loop = new GameLoop(arena);

  const habits = new Map<string, Habit>();
  const byMove = new Map<Move, Habit>();
  const habitOf = (move: Move): Habit => {
    let habit = byMove.get(move);
    if (habit) return habit;
    const { site, design, pick } = move;
    const key = `${site.kind}/${design}/${pick}`;
    habit = habits.get(key) ?? emptyHabit(arena, move);
    habits.set(key, habit);
    byMove.set(move, habit);
    return habit;
  };
  let taken: { habit: Habit; player: number; turn: number }[] = [];
  const bot: Bot<SeatView> = {
    choose(seat) {
      const chosen = watched.choose(seat);
      if (seat.countActions() === 1 || chosen === seat.freeAction?.()) return chosen;
      const habitAt = (action: number): Habit => habitOf(seat.view.moveOf(action));
      const offered = Array.from({ length: seat.countActions() }, (_, i) => habitAt(seat.actionAt(i)));
      const distinct = [...new Set(offered)];
      const peers = distinct.filter(({ kind }) => kind === habitAt(chosen).kind);
      for (const habit of distinct) habit.offered++;
      for (const habit of peers) habit.byChance += 1 / peers.length;
      taken.push({ habit: habitAt(chosen), player: seat.player, turn: loop.position.turn() });
      return chosen;
    },
  };
  let game = 0;
  for (; game < count && kernel.work - before < work; game++) {
    taken = [];
    loop.start(seedOfGame(seed, game));
    loop.finish(arena.sides.map(() => bot));
    const counts = arena.sides.map(() => new Map<Habit, number>());
    for (const { habit, player, turn } of taken) {
      habit.taken++;
      habit.lateness += turn / Math.max(1, loop.position.turn());
      counts[player].set(habit, (counts[player].get(habit) ?? 0) + 1);
    }
    for (const [habit, times] of counts.flatMap((ofPlayer) => [...ofPlayer])) habit.counts.push(times);
  }
  return { habits: [...habits.values()], games: game, work: kernel.work - before };
}
