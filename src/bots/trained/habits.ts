import type { SeatView } from '../../engine/play/seat-view';
import type { Trained } from '../../game/definition';
import { seedOfGame } from '../../sim/batch';
import type { Bot } from '../../sim/bot';
import type { KernelArena } from '../../sim/kernel-arena';
import { Table } from '../../sim/table';
import type { Move } from './moves';
import { Policy } from './policy';
import { buildsDecks } from './traits';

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
  /** It is a deck-builder's playing of its hand, where only the order is in question. */
  isOrder: boolean;
  offered: number;
  taken: number;
  /** Summed over the times taken: how far through its game each was, from 0 to 1. */
  lateness: number;
  /** For each player of each game who took it, how often. */
  counts: number[];
}

export interface HabitsPlan {
  weights: Trained['weights'];
  seed: number;
  count: number;
}

function emptyHabit({ definition }: KernelArena, { site, design, pick, acquires }: Move): Habit {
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
    isOrder: site.verb?.category === 'gain' && buildsDecks(definition),
    ...{ offered: 0, taken: 0, lateness: 0, counts: [] },
  };
}

export function observeHabits(arena: KernelArena, { weights, seed, count }: HabitsPlan): Habit[] {
  const table = new Table(arena);
  const policy = new Policy(arena, weights);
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
      const candidates = policy.rate(seat);
      const best = policy.bestOf(candidates);
      if (candidates > 1) {
        for (const habit of new Set(policy.rated.slice(0, candidates).map(habitOf))) habit.offered++;
        taken.push({ habit: habitOf(policy.rated[best]), player: seat.player, turn: table.position.turn() });
      }
      return policy.actions[best];
    },
  };
  for (let game = 0; game < count; game++) {
    taken = [];
    table.start(seedOfGame(seed, game));
    table.finish(arena.sides.map(() => bot));
    const counts = arena.sides.map(() => new Map<Habit, number>());
    for (const { habit, player, turn } of taken) {
      habit.taken++;
      habit.lateness += turn / Math.max(1, table.position.turn());
      counts[player].set(habit, (counts[player].get(habit) ?? 0) + 1);
    }
    for (const [habit, times] of counts.flatMap((ofPlayer) => [...ofPlayer])) habit.counts.push(times);
  }
  return [...habits.values()];
}
