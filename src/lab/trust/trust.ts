// Whether the bots' games can support a verdict on a game.
import { kindOfBot, nameOfBot, TRAINED, type BotSpec } from '../../bots/registry';
import { capitalize } from '../../fx/english';
import { listed, plural } from '../figures';
import { sumOf } from '../math';
import type { Capped, Estimate } from '../report';
import { around, Z_95 } from '../statistics';
import { isMostlyStopped, stopSentences } from '../stops';
import { squaredError } from './course';
import { edgeOver, momentsBy, playForEdge, straddles, type Edge } from './edge';
import type { GameRecord } from './match-job';
import type { MatchSize, Playtest } from './playtest';

export const TRUST_LEVELS = ['none', 'doubtful', 'sound'] as const;
/** With `none`, whatever rests on the bots' play is withheld. With `doubtful`, it is given with the doubt. */
export type TrustLevel = (typeof TRUST_LEVELS)[number];

export interface Doubt {
  /** `luck` is no failing of the bot: the game has nothing to learn. */
  about: 'endings' | 'cards' | 'random' | 'luck' | 'strong' | 'chances' | 'mastery';
  level: Exclude<TrustLevel, 'sound'>;
  text: string;
  next: string;
  /** The field to mend. */
  path?: string;
}

export interface Trust {
  level: TrustLevel;
  /** Gravest first. */
  doubts: Doubt[];
  /** The mean squared error of the bot's chances of winning. Null for a bot that gives none. */
  brier: number | null;
}

/** An edge over Random that is surely below this is no skill. Between two sides, 0.1 is 55% of the wins. */
const LEAST_SKILL = { wholeGame: 0.1, oneDeal: 0.05 };
/** A game with no more decisions than this for each player is played many times in a sitting. */
const ONE_DEAL_DECISIONS = 8;
/** Against Strong, a bot is in doubt if it is surely below the first, and unfit if surely below the second. */
const BEHIND_STRONG = { doubtful: -0.05, none: -0.2 };
/** How much worse than a blind guess the bot's chances must surely be, to be called misleading. */
const MISLEADING = 0.02;
/** With this share of the designs unbuilt and inert, it is not the designer's game that is played. */
const MANY_UNBUILT = 0.2;
const MOST_NAMED = 3;
const FURTHER_LOOKS = 2;
export const SIMPLE_BOTS = ['random', 'baseline', 'strong'];

const FIRST_LOOK: MatchSize = { games: 120, work: 12e6 };
const MIRROR: MatchSize = { games: 400, work: 40e6 };
const DUEL: MatchSize = { games: 400, work: 30e6 };
const CLOSE_DUEL: MatchSize = { games: 5000, work: 70e6 };

const TRAIN_LONGER =
  'Train the bot for longer. If that does not help, tell the bots what a position is worth, so that it has a lead to follow.';

export function trustFrom(doubts: Doubt[], brier: number | null = null): Trust {
  const sorted = doubts.toSorted((a, b) => TRUST_LEVELS.indexOf(a.level) - TRUST_LEVELS.indexOf(b.level));
  return { level: sorted.at(0)?.level ?? 'sound', doubts: sorted, brier };
}

const nameOf = (bot: BotSpec): string =>
  kindOfBot(bot) === TRAINED ? 'The trained bot' : capitalize(nameOfBot(bot));

export const adviseOnStops = ({ stops: [{ reason, fault }] }: Capped): Pick<Doubt, 'next' | 'path'> =>
  reason === 'turn_limit'
    ? { next: 'Give the game an ending that play must reach, such as a last round.', path: 'endings' }
    : { next: 'Mend the rule that stops the games.', path: fault?.path };

function doubtEndings(playtest: Playtest, games: GameRecord[], when: string): Doubt[] {
  const capped = playtest.stopsIn(games);
  if (!isMostlyStopped(capped)) return [];
  const [{ text }] = stopSentences(capped, when);
  return [{ about: 'endings', level: 'none', text, ...adviseOnStops(capped) }];
}

function doubtChoices(games: GameRecord[]): Doubt[] {
  if (games.some(({ course }) => course?.decisions !== 0)) return [];
  const isUnplayed = games.every(({ course }) => course?.moves === 0);
  const [text, next] = isUnplayed
    ? [
        'The game is over before anyone makes a move.',
        'Check the starting values and each ending’s condition.',
      ]
    : [
        'The players never have more than one move to choose from.',
        'Give the players a choice that changes who wins.',
      ];
  return [{ about: 'luck', level: 'none', text, next, path: isUnplayed ? 'endings' : 'action_definitions' }];
}

function doubtCards({ definition, settings: { unbuilt = [] } }: Playtest): Doubt[] {
  if (unbuilt.length === 0) return [];
  const names = unbuilt.slice(0, MOST_NAMED).map(({ label }) => label);
  if (unbuilt.length > MOST_NAMED) names.push(plural(unbuilt.length - MOST_NAMED, 'other card'));
  const text = `${listed(names)} may not do what ${unbuilt.length === 1 ? 'it says' : 'they say'}, so the bots may be playing another game than the one that is written.`;
  const next = 'Build those cards’ texts, or mark them as flavour.';
  const inert = unbuilt.filter(({ isInert }) => isInert);
  const level = inert.length >= MANY_UNBUILT * definition.cards.length ? 'none' : 'doubtful';
  return [{ about: 'cards', level, text, next, path: `cards.${unbuilt[0].id}` }];
}

/** What can be checked before any bot is trained. If no simple bot's games end, a learner has nothing to learn from. */
export async function doubtRules(playtest: Playtest): Promise<Doubt[]> {
  const games: GameRecord[] = [];
  for (const bot of SIMPLE_BOTS) {
    games.push(...(await playtest.playOnce(bot, null, FIRST_LOOK)));
    if (games.some(({ outcome }) => !outcome.unfinished))
      return [...doubtChoices(games), ...doubtCards(playtest)];
  }
  return [...doubtEndings(playtest, games, 'With every bot'), ...doubtCards(playtest)];
}

/** Whether it is one deal of a longer sitting, over which a small skill adds up and the seats go round. */
export function isOneDeal(playtest: Playtest, mirror: GameRecord[]): boolean {
  const { mean } = momentsBy(mirror, ({ course }) => course?.decisions ?? 0);
  return playtest.isForPoints || mean <= ONE_DEAL_DECISIONS * playtest.setups[0].players;
}

/** Plays on while it is unclear whether `bot` has any skill to speak of. */
async function edgeOverRandom(playtest: Playtest, bot: BotSpec, least: number): Promise<Edge> {
  let edge = await playForEdge(playtest, bot, 'random', DUEL);
  for (let look = 0; look < FURTHER_LOOKS && straddles(edge, least); look++)
    edge = await playForEdge(playtest, bot, 'random', CLOSE_DUEL);
  return edge;
}

async function doubtSkill(playtest: Playtest, bot: BotSpec): Promise<Doubt[]> {
  const least = LEAST_SKILL[isOneDeal(playtest, playtest.gamesOf(bot)) ? 'oneDeal' : 'wholeGame'];
  const { interval, games } = await edgeOverRandom(playtest, bot, least);
  // Strong plays by search, so it is a second witness that there is nothing to learn.
  if (interval[1] < least && kindOfBot(bot) === TRAINED) {
    const witness = await edgeOverRandom(playtest, 'strong', least);
    if (witness.value < least && (witness.interval[0] <= 0 || witness.interval[1] < least)) {
      const text =
        'No bot does much better than one that plays at random, so the figures describe luck and not choices.';
      const next = 'Make a choice change who wins.';
      return [{ about: 'luck', level: 'doubtful', text, next }];
    }
  } else if (interval[0] > 0) return [];
  const text = `${nameOf(bot)} did not clearly beat a bot that plays at random, in ${plural(games, 'game')}.`;
  const next = kindOfBot(bot) === TRAINED ? TRAIN_LONGER : 'Judge by the trained bot.';
  return [{ about: 'random', level: 'none', text, next }];
}

async function doubtStrength(playtest: Playtest, bot: BotSpec): Promise<Doubt[]> {
  if (playtest.sides === 1) await playtest.play('strong', null, DUEL);
  else await playtest.play(bot, 'strong', DUEL);
  const [, high] = edgeOver(playtest, bot, 'strong').interval;
  if (high >= BEHIND_STRONG.doubtful) return [];
  const level = high < BEHIND_STRONG.none ? 'none' : 'doubtful';
  const text = `The trained bot plays ${level === 'none' ? 'much' : 'somewhat'} worse than Strong, which only looks a move or two ahead.`;
  return [{ about: 'strong', level, text, next: TRAIN_LONGER }];
}

/** The error of the bot's chances, and how much smaller it is than that of a guess made without looking at the table. */
export function measureChances(games: GameRecord[]): { brier: number; gain: Estimate } | null {
  const rated = games.flatMap(({ course, wins, outcome }) =>
    course?.brier == null || outcome.unfinished ? [] : { brier: course.brier, wins },
  );
  if (rated.length === 0) return null;
  const sides = rated[0].wins.length;
  const usual = sides > 1 ? 1 / sides : sumOf(rated, ({ wins }) => wins[0]) / rated.length;
  const guess = rated[0].wins.map(() => usual);
  const { mean, squares, count } = momentsBy(rated, ({ brier, wins }) => squaredError(guess, wins) - brier);
  return {
    brier: momentsBy(rated, ({ brier }) => brier).mean,
    gain: around(mean, (Z_95 * Math.sqrt(squares)) / count),
  };
}

function doubtChances(gain: Estimate | undefined): Doubt[] {
  if (!gain || gain.interval[1] >= -MISLEADING) return [];
  const text = 'The trained bot’s chances of winning foretell the winner worse than a blind guess does.';
  return [{ about: 'chances', level: 'none', text, next: TRAIN_LONGER }];
}

/**
 * Do games end, do the cards do what they say, and does `bot` beat Random? A trained bot must also hold its
 * own against Strong, and its chances must predict the winner. The games stay in `playtest`.
 */
export async function checkTrust(playtest: Playtest, bot: BotSpec): Promise<Trust> {
  const rules = await doubtRules(playtest);
  if (rules.some(({ level }) => level === 'none')) return trustFrom(rules);
  const mirror = await playtest.play(bot, null, MIRROR);
  const chances = measureChances(mirror);
  const doubts = doubtEndings(playtest, mirror, `With ${nameOf(bot).replace('The', 'the')} in every seat`);
  if (doubts.length === 0 && kindOfBot(bot) !== 'random') doubts.push(...(await doubtSkill(playtest, bot)));
  if (doubts.length === 0 && kindOfBot(bot) === TRAINED)
    doubts.push(...(await doubtStrength(playtest, bot)), ...doubtChances(chances?.gain));
  return trustFrom([...rules, ...doubts], chances?.brier);
}
