// Is it tense? By the trained bot's chances, over shares of the game's moves.
import { roundedPercent } from '../figures';
import { sumOf } from '../math';
import type { Estimate } from '../report';
import { PARTS } from '../trust/course';
import { momentsBy } from '../trust/edge';
import type { GameRecord } from '../trust/match-job';
import { isTied } from './endings';
import { asShare, mapEstimate, meanShareOf, shareOf } from './estimates';
import { MOST_EARLY_CALL } from './limits';
import type { Figures, Findings } from './report';
import type { Case } from './witnesses';

/** A third of the way in. */
export const EARLY_PART = PARTS / 3;
/** The result is clear once its chance stays this much of the way from a guess to certainty: 80% between two. */
const CLEAR = 0.6;
/** A comeback is from this share of an even chance, or less. */
const BEHIND = 0.5;
/** In a lull, the chances stay within this range for this many parts. */
const LULL = { range: 0.03, parts: PARTS / 6 };
/** With fewer decided games, or fewer decisions for each side, there is no course to speak of. */
const FEWEST_GAMES = 20;
const FEWEST_DECISIONS = 2;
/** A lone side's result must be this far from certain for there to be anything to foretell. */
const LEAST_OPEN = 0.1;

/** A game as a race between results: one for each side, or winning and losing for a lone side. */
interface Race {
  /** Which results came true. */
  came: boolean[];
  /** By part. */
  chances: number[][];
}

/** Where most players win, as in a game with one loser, the open question is who loses. */
function asRaceToLose({ came, chances }: Race, winners: number): Race {
  const toLose = (shares: number[]): number[] => {
    const risks = shares.map((share) => Math.max(0, 1 - share * winners));
    const total = sumOf(risks, (risk) => risk);
    return risks.map((risk) => risk / total);
  };
  return { came: came.map((hasWon) => !hasWon), chances: chances.map(toLose) };
}

function racesIn(mirror: GameRecord[]): Race[] {
  const decided = mirror.filter((game) => !game.outcome.unfinished && !isTied(game));
  const usual = momentsBy(decided, ({ wins }) => wins[0]).mean;
  const races = decided.map(({ wins, course }): Race => {
    const spread = (shares: number[]): number[] => (wins.length > 1 ? shares : [shares[0], 1 - shares[0]]);
    const guess = wins.map(() => (wins.length > 1 ? 1 / wins.length : usual));
    return {
      came: spread(wins).map((win) => win > 0),
      chances: (course?.chances ?? []).map((given) => spread(given ?? guess)),
    };
  });
  const winners = momentsBy(races, ({ came }) => came.filter(Boolean).length).mean;
  return races.map((race) => (2 * winners > race.came.length ? asRaceToLose(race, winners) : race));
}

const chanceOfResult = ({ came, chances }: Race): number[] =>
  chances.map((each) => sumOf(came.keys(), (result) => (came[result] ? each[result] : 0)));

const evenChance = ({ came }: Race): number => came.filter(Boolean).length / came.length;

/** 1 if the favourite went on to win. Joint favourites share it. */
function favouriteWins({ came, chances }: Race, part: number): number {
  const best = Math.max(...chances[part]);
  const favourites = came.filter((_, result) => chances[part][result] === best);
  return favourites.filter(Boolean).length / favourites.length;
}

/** The first part from which the result stays clear. */
function clearFrom(race: Race): number {
  const even = evenChance(race);
  return 1 + chanceOfResult(race).findLastIndex((chance) => chance < even + CLEAR * (1 - even));
}

/** The share of the game that passes in lulls while the result is still open. */
function lullsIn(race: Race): number {
  const open = chanceOfResult(race).slice(0, clearFrom(race));
  const still = new Set<number>();
  for (let from = 0; from + LULL.parts < open.length; from++) {
    const stretch = open.slice(from, from + LULL.parts + 1);
    if (Math.max(...stretch) - Math.min(...stretch) > LULL.range) continue;
    for (let part = from; part < from + LULL.parts; part++) still.add(part);
  }
  return still.size / PARTS;
}

/** How often a guess made before the game is right. */
function blindRate(races: Race[], sides: number): number {
  if (sides > 1) return momentsBy(races, evenChance).mean;
  const { mean } = momentsBy(races, ({ came }) => Number(came[0]));
  return Math.max(mean, 1 - mean);
}

/** Empty where there is too little to follow. */
function followedRaces(mirror: GameRecord[], sides: number): Race[] {
  const races = racesIn(mirror);
  const hasCourse =
    momentsBy(mirror, ({ course }) => course?.decisions ?? 0).mean >= FEWEST_DECISIONS * Math.max(2, sides);
  const isOpen = sides > 1 || blindRate(races, sides) <= 1 - LEAST_OPEN;
  return races.length >= FEWEST_GAMES && hasCourse && isOpen ? races : [];
}

export function favouritesByPart(mirror: GameRecord[], sides: number): Estimate[] {
  const races = followedRaces(mirror, sides);
  return Array.from({ length: races.length > 0 ? PARTS : 0 }, (_, part) =>
    meanShareOf(races, (race) => favouriteWins(race, part)),
  );
}

export function tensionFigures(mirror: GameRecord[], sides: number): Figures {
  const races = followedRaces(mirror, sides);
  if (races.length === 0) return {};
  const blind = blindRate(races, sides);
  const early = meanShareOf(races, (race) => favouriteWins(race, EARLY_PART));
  return {
    decided_at: meanShareOf(races, (race) => clearFrom(race) / PARTS),
    early_call: mapEstimate(early, (rate) => asShare((rate - blind) / (1 - blind))),
    comebacks: shareOf(races, (race) => Math.min(...chanceOfResult(race)) <= BEHIND * evenChance(race)),
    runaways: shareOf(races, (race) =>
      race.chances.every((_, part) => part < EARLY_PART || favouriteWins(race, part) === 1),
    ),
    lulls: meanShareOf(races, lullsIn),
  };
}

export function judgeTension({ playtest, mirror, kind }: Case, found: Findings): void {
  const { early_call: call } = tensionFigures(mirror, playtest.sides);
  if (!call || call.interval[0] <= MOST_EARLY_CALL[kind]) return;
  const rate = roundedPercent(favouritesByPart(mirror, playtest.sides)[EARLY_PART].value);
  const message = `A third of the way in, the result can already be told in ${rate} of games.`;
  const next = 'Make early gains count for less, or late ones for more, or help whoever is behind.';
  found.faults.push({ kind: 'decided_early', message, next });
}
