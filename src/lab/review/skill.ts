// Does skill win?
import { TRAINED, nameOfBot, type BotSpec } from '../../bots/registry';
import type { Trained } from '../../game/definition';
import type { Estimate } from '../report';
import { edgeOver, type Edge } from '../trust/edge';
import type { TrainedBot } from '../trust/fit-bot';
import type { MatchSize, Playtest } from '../trust/playtest';
import { asShare, mapEstimate, meanShareOf, ratioOf } from './estimates';
import type { Figures, Rung } from './report';

/** A clear step is an edge of this size that is surely there: 55% of the wins between two sides. */
const STEP = 0.1;
const RUNG: MatchSize = { games: 600, work: 25e6 };
/** Expert thinks far longer than the others, and so plays with a short search. */
const EXPERT = { iterations: 24, size: { games: 200, work: 90e6 } };

/** The bot as it was at each of its stored checkpoints, earliest first. */
export const earlierBots = (trained: Trained): TrainedBot[] =>
  (trained.checkpoints ?? []).map((checkpoint, at) => ({
    id: `${TRAINED}:${at + 1}`,
    label: `Checkpoint ${at + 1}`,
    rules: [],
    trained: { ...trained, ...checkpoint, checkpoints: [] },
  }));

export async function edgeIn(playtest: Playtest, bot: BotSpec, rival: BotSpec, size = RUNG): Promise<Edge> {
  if (playtest.gamesOf(bot, rival).length === 0) await playtest.playOnce(bot, rival, size);
  if (playtest.sides === 1) await playtest.playOnce(rival, null, RUNG);
  return edgeOver(playtest, bot, rival);
}

/** Each bot plays the highest one below it that was a clear step, so that small gains can add up to one. */
export async function climbLadder(playtest: Playtest, bot: TrainedBot): Promise<Rung[]> {
  const expert = { id: 'expert', expert: { trained: bot.trained, iterations: EXPERT.iterations } };
  const ladder: Rung[] = [];
  let below: BotSpec = 'random';
  for (const rung of [...earlierBots(bot.trained), bot, expert]) {
    const edge = await edgeIn(playtest, rung, below, rung === expert ? EXPERT.size : RUNG);
    const isStep = edge.value >= STEP && edge.interval[0] > 0;
    ladder.push({ bot: rung.id, over: nameOfBot(below), edge, isStep });
    if (isStep) below = rung;
  }
  return ladder;
}

/** From the steps that are sure to those that the games do not rule out. */
export function countSteps(ladder: Rung[]): Estimate {
  const count = (holds: (rung: Rung) => boolean): number => ladder.filter(holds).length;
  return {
    value: count(({ isStep }) => isStep),
    interval: [count(({ edge }) => edge.interval[0] >= STEP), count(({ edge }) => edge.interval[1] >= STEP)],
  };
}

export async function skillFigures(playtest: Playtest, bot: BotSpec): Promise<Figures> {
  const { value, interval } = await edgeIn(playtest, bot, 'random');
  // Between sides, an edge is largest when one of them always wins.
  const most = playtest.sides > 1 && !playtest.isForPoints ? Math.sqrt(playtest.sides - 1) : Infinity;
  const skill = mapEstimate({ value, interval }, (edge) => Math.min(most, edge));
  if (playtest.sides === 1 || playtest.isForPoints) return { skill };
  const games = playtest.gamesOf(bot, 'random');
  const even = 1 / playtest.sides;
  const luck = ratioOf(games, ({ wins, side }) => {
    const best = Math.max(...wins);
    return [best - wins[side], best - even];
  });
  const wins = meanShareOf(games, (game) => game.wins[game.side]);
  // A bot that never lost leaves no spread to measure, and is still not certain to win.
  if (luck.value === 0) luck.interval[1] = (1 - wins.interval[0]) / (1 - even);
  const isDecided = games.some((game) => Math.max(...game.wins) > even);
  return { skill, wins_against_random: wins, ...(isDecided && { luck: mapEstimate(luck, asShare) }) };
}
