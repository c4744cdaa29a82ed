import { ratio, sumOf } from '../math';
import { keyOf, trialOf, type Evidence, type Question } from './evidence';
import type { Ask } from './trials';

/** Each round doubles the split games of every question that is still open. */
export const ROUNDS = 7;
const FIRST_SPLITS = 60;
/** Whole games that a round may play for each split that it wants. Rarer chances are played on more than once. */
const GAMES_PER_SPLIT = 6;
const MOST_REPEATS = 4;
/** No round takes more than this share of the games left, so that later ones can follow up what it finds. */
const SHARE_OF_WHAT_IS_LEFT = 0.6;

/** Whole games to play, and the questions to split them for. Each changed price needs games of its own. */
export interface Batch {
  games: number;
  questions: Question[];
  asks: (Omit<Ask, 'quota'> & { splits: number })[];
}

/** The share of games that give a split: as measured, once it has been. */
function rateOf(evidence: Evidence, question: Question): number {
  const { tried, games } = trialOf(evidence, question);
  return Math.max(0.001, tried > 0 ? games / tried : question.rate);
}

function planBatch(evidence: Evidence, questions: Question[], scale: number): Batch {
  const wanted = questions.map((question) => {
    const { games, won, lost } = trialOf(evidence, question);
    const { id, role, mode, priceCap } = question;
    const rate = rateOf(evidence, question);
    const splits = Math.ceil(Math.max(FIRST_SPLITS, games) * scale);
    const repeats = Math.min(MOST_REPEATS, Math.ceil(1 / (rate * GAMES_PER_SPLIT)));
    const wantsExamples = won.length === 0 || lost.length === 0;
    const needed = splits * Math.min(1 / rate, GAMES_PER_SPLIT);
    return { games: needed, ask: { id, role, mode, priceCap, splits, repeats, wantsExamples } };
  });
  return {
    games: Math.ceil(Math.max(...wanted.map(({ games }) => games))),
    questions,
    asks: wanted.map(({ ask }) => ask),
  };
}

function costOf(evidence: Evidence, { games, questions, asks }: Batch): number {
  const halves = asks.map(({ splits, repeats, mode }, at) => {
    return (
      Math.min(splits, games * rateOf(evidence, questions[at])) * (2 * repeats - (mode === 'chosen' ? 1 : 0))
    );
  });
  return games + sumOf(halves, (count) => count);
}

/** The next round's batches, cut down to suit the games that are left. */
export function planRound(evidence: Evidence, open: Question[], gamesLeft: number, isLast: boolean): Batch[] {
  const questions = [...new Map(open.map((question) => [keyOf(question), question])).values()];
  const plain = questions.filter(({ atPrice }) => atPrice === undefined);
  const groups = [
    plain,
    ...questions.filter(({ atPrice }) => atPrice !== undefined).map((one) => [one]),
  ].filter(({ length }) => length > 0);
  // A question that starts late has fewer rounds to double in.
  const plan = (scale: number): Batch[] =>
    groups.map((group) => planBatch(evidence, group, group === plain ? scale : scale * 2));
  const allowed = gamesLeft * (isLast ? 1 : SHARE_OF_WHAT_IS_LEFT);
  return plan(
    Math.min(
      1,
      ratio(
        allowed,
        sumOf(plan(1), (batch) => costOf(evidence, batch)),
      ),
    ),
  );
}
