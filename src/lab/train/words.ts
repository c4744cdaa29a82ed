import type { Habit } from '../../bots/trained/habits';
import type { Definition, Design } from '../../game/definition';
import { ratio, sumOf } from '../math';
import { listed, roundedPercent } from '../figures';

/** Fewer offers than this say nothing about a habit. */
const LEAST_OFFERS = 15;
/** Taken by fewer than this share of players, and this share of the times offered, a card is passed over. */
const RARELY = 0.08;
/** A liking is told only if it is this many standard errors from chance, and this many times chance or as few. */
const CLEAR_ERRORS = 3.5;
const LEANING = 1.25;
const AVERSION = 0.6;
/** Of times a game. Less would be written as 0.0. */
const LEAST_MEAN = 0.1;
const THIRDS = ['low', 'middling', 'high'];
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

/** Something that can be picked, or several such things that differ in no way that matters. */
interface Pick {
  name: string;
  taken: number;
  byChance: number;
}

const pickOf = (name: string, habits: Habit[]): Pick => ({
  name,
  taken: sumOf(habits, ({ taken }) => taken),
  byChance: sumOf(habits, ({ byChance }) => byChance),
});

const designsOf = (habits: Habit[], { cards }: Definition): (Design | undefined)[] =>
  habits.map(({ card }) => cards.find(({ id }) => id === card));

const arePlain = (habits: Habit[], definition: Definition): boolean =>
  habits.length > MOST_CARDS &&
  designsOf(habits, definition).every((design) => design?.abilities.length === 0);

/**
 * Many cards that do nothing of their own are told apart only by their most telling number. A liking for one
 * of them over its equal in another suit would be an accident of training.
 */
function picksIn(habits: Habit[], definition: Definition): Pick[] {
  if (!arePlain(habits, definition)) return habits.map((habit) => pickOf(habit.subject ?? '', [habit]));
  const designs = designsOf(habits, definition);
  const valuesOf = (name: string): number[] =>
    designs
      .map((design) => design?.attributes[name])
      .map((value) => (typeof value === 'number' ? value : NaN));
  const levelsOf = (name: string): number[] =>
    [...new Set(valuesOf(name).filter(Number.isFinite))].sort((a, b) => a - b);
  const attributes = new Set(designs.flatMap((design) => Object.keys(design?.attributes ?? {})));
  const [attribute = ''] = [...attributes].sort((a, b) => levelsOf(b).length - levelsOf(a).length);
  const [values, levels] = [valuesOf(attribute), levelsOf(attribute)];
  if (levels.length < THIRDS.length) return [];
  const thirdOf = (value: number): number =>
    Math.floor(((levels.indexOf(value) + 0.5) / levels.length) * THIRDS.length);
  return THIRDS.map((word, third) =>
    pickOf(
      `cards of ${word} ${attribute.replaceAll('_', ' ')}`,
      habits.filter((_, at) => thirdOf(values[at]) === third),
    ),
  );
}

function describePreference(habits: Habit[], players: number, definition: Definition): string[] {
  const [{ raiser, prompt, kind }] = habits;
  const subjects = habits.filter(({ isDeclining, subject }) => !isDeclining && subject !== null);
  if (subjects.length === 0 && prompt === null) {
    const times = habits[0].taken / players;
    const often =
      times >= LEAST_MEAN ? `about ${times.toFixed(1)} times a game` : times > 0 ? 'seldom' : 'never';
    return [`${raiser.label}: ${often}.`];
  }
  const isShared = !kind.startsWith('choice:') && habits.some((other) => other.raiser.id !== raiser.id);
  const topic = !prompt ? raiser.label : isShared ? `“${prompt}”` : `${raiser.label}, “${prompt}”`;
  const leaning = ({ taken, byChance }: Pick): number => ratio(taken, byChance);
  const clear = picksIn(subjects, definition)
    .filter(({ taken, byChance }) => Math.abs(taken - byChance) > CLEAR_ERRORS * Math.sqrt(byChance))
    .sort((a, b) => leaning(b) - leaning(a));
  const liked = clear.filter((pick) => leaning(pick) >= LEANING).slice(0, 3);
  const avoided = clear.filter((pick) => leaning(pick) <= AVERSION).slice(-3);
  const all = (picks: Pick[]): string => listed(picks.map(({ name }) => name));
  if (habits[0].isOrder) return liked.length > 0 ? [`${topic}: starts with ${all(liked)}.`] : [];
  const declining = habits.find(({ isDeclining }) => isDeclining);
  const parts = [
    ...(liked.length > 0 ? [`prefers ${all(liked)}`] : []),
    ...(avoided.length > 0 ? [`avoids ${all(avoided)}`] : []),
    ...(declining && rateOf(declining) > 0.25
      ? [`declines ${roundedPercent(rateOf(declining))} of the time`]
      : []),
  ];
  return parts.length > 0 ? [`${topic}: ${parts.join('; ')}.`] : [];
}

/** How the bot plays, in the game's own words. `players` counts every seat of every game observed. */
export function describeHabits(definition: Definition, habits: Habit[], players: number): string[] {
  const isFlow = ({ raiser }: Habit): boolean =>
    raiser.kind === 'verb' &&
    definition.verbs.some(({ id, category }) => id === raiser.id && category === 'flow');
  const groups = new Map<string, Habit[]>();
  for (const habit of habits)
    if (habit.offered >= LEAST_OFFERS && !isFlow(habit))
      groups.set(habit.kind, [...(groups.get(habit.kind) ?? []), habit]);
  const taken = (group: Habit[]): number => sumOf(group, (habit) => habit.taken);
  const sorted = [...groups.values()].sort((a, b) => taken(b) - taken(a));
  const market = sorted.find(
    (group) => group.every(({ acquires }) => acquires) && !arePlain(group, definition),
  );
  return [
    ...(market ? describeGains(market, players) : []),
    ...sorted
      .filter((group) => group !== market)
      .flatMap((group) => describePreference(group, players, definition)),
  ];
}
