import type { Habit } from '../../bots/trained/habits';
import { ratio, sumOf } from '../math';
import { listed, percent } from '../wording';

/** Fewer offers than this say nothing about a habit. */
const LEAST_OFFERS = 15;
/** Taken by fewer than this share of players, and this share of the times offered, a card is passed over. */
const RARELY = 0.08;
const MOST_CARDS = 10;
const MOST_NAMES = 6;
/** Shares of a game's length. */
const EARLY = 0.35;
const LATE = 0.65;

const rateOf = ({ taken, offered }: Habit): number => ratio(taken, offered);
const latenessOf = ({ lateness, taken }: Habit): number => ratio(lateness, taken);
const byRate = (a: Habit, b: Habit): number => rateOf(b) - rateOf(a);

function names(habits: Habit[]): string {
  const all = habits.map(({ subject }) => subject ?? 'an unseen card');
  return listed(
    all.length > MOST_NAMES + 1 ? [...all.slice(0, MOST_NAMES), `${all.length - MOST_NAMES} more`] : all,
  );
}

/** "Buy" gives "Buys", and "Take one" gives "Takes one". */
function doing(label: string): string {
  return label.replace(/^[A-Za-z]+/, (word) =>
    /(s|x|z|ch|sh|o)$/.test(word) ? `${word}es` : word.replace(/([^aeiou])y$/, '$1ie') + 's',
  );
}

function describeGetting(habit: Habit, players: number): string {
  const { subject, raiser, prompt, counts } = habit;
  const verb = prompt === null ? doing(raiser.label) : 'Takes';
  const most = counts.toSorted((a, b) => a - b)[Math.floor(counts.length * 0.95)];
  const mean = habit.taken / players;
  const amount = most <= 3 && mean > 0.6 * most ? `at most ${most}` : `about ${mean.toFixed(1)} a game`;
  const lateness = latenessOf(habit);
  if (lateness > LATE) return `Turns to ${subject} late, ${amount}.`;
  return `${verb} ${subject}${lateness < EARLY ? ' early' : ''}, ${amount}.`;
}

function describeGains(habits: Habit[], players: number): string[] {
  const isIgnored = (habit: Habit): boolean =>
    habit.counts.length < players * RARELY && rateOf(habit) < RARELY;
  const wanted = habits.filter((habit) => !isIgnored(habit)).sort(byRate);
  const ignored = habits.filter(isIgnored).sort((a, b) => -byRate(a, b));
  // A card that turns up only now and then has no timing or count worth a sentence.
  const staples = wanted.filter(({ counts }) => counts.length > players * 0.7).slice(0, MOST_CARDS);
  const others = wanted.filter((habit) => !staples.includes(habit));
  const keen = others.filter((habit) => rateOf(habit) >= rateOf(wanted[0]) / 2).slice(0, MOST_NAMES);
  const rest = others.slice(keen.length);
  const label = habits[0].prompt === null ? doing(habits[0].raiser.label).toLowerCase() : 'takes';
  return [
    ...staples.sort((a, b) => latenessOf(a) - latenessOf(b)).map((habit) => describeGetting(habit, players)),
    ...(keen.length > 0 ? [`Given the chance, readily ${label} ${names(keen)}.`] : []),
    ...(rest.length > 0 ? [`Also ${label} ${names(rest)}.`] : []),
    ...(ignored.length > 0 ? [`Rarely or never ${label} ${names(ignored)}.`] : []),
  ];
}

function describePreference(habits: Habit[], players: number): string[] {
  const [{ raiser, prompt, kind }] = habits;
  const ranked = habits.filter(({ isDeclining, subject }) => !isDeclining && subject !== null).sort(byRate);
  const declining = habits.find(({ isDeclining }) => isDeclining);
  if (ranked.length === 0 && prompt === null) {
    return [`${raiser.label}: about ${(habits[0].taken / players).toFixed(1)} times a game.`];
  }
  if (ranked.length === 0) return [];
  const isShared = !kind.startsWith('choice:') && habits.some((other) => other.raiser.id !== raiser.id);
  const topic = !prompt ? raiser.label : isShared ? `“${prompt}”` : `${raiser.label}, “${prompt}”`;
  const liked = ranked
    .filter((habit) => rateOf(habit) >= Math.max(RARELY, rateOf(ranked[0]) * 0.6))
    .slice(0, 3);
  const avoided = ranked.filter((habit) => rateOf(habit) < RARELY / 2).slice(-3);
  if (habits[0].isOrder) return liked.length > 0 ? [`${topic}: starts with ${names(liked)}.`] : [];
  const parts = [
    ...(liked.length > 0 ? [`prefers ${names(liked)}`] : []),
    ...(avoided.length > 0 ? [`avoids ${names(avoided)}`] : []),
    ...(declining && rateOf(declining) > 0.25 ? [`declines ${percent(rateOf(declining))} of the time`] : []),
  ];
  return [`${topic}: ${parts.join('; ') || 'has no favourite'}.`];
}

/** How the bot plays, in the game's own words. `players` counts every seat of every game observed. */
export function describeHabits(habits: Habit[], players: number, flowVerbs: string[]): string[] {
  const groups = new Map<string, Habit[]>();
  for (const habit of habits) {
    if (habit.offered < LEAST_OFFERS || (habit.raiser.kind === 'verb' && flowVerbs.includes(habit.raiser.id)))
      continue;
    groups.set(habit.kind, [...(groups.get(habit.kind) ?? []), habit]);
  }
  const taken = (group: Habit[]): number => sumOf(group, (habit) => habit.taken);
  const sorted = [...groups.values()].sort((a, b) => taken(b) - taken(a));
  const market = sorted.find((group) => group.every(({ acquires }) => acquires));
  return [
    ...(market ? describeGains(market, players) : []),
    ...sorted.filter((group) => group !== market).flatMap((group) => describePreference(group, players)),
  ];
}
