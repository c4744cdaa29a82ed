// How hard is a solo or co-operative game, and how is it lost?
import { roundedPercent } from '../figures';
import { labelIn } from '../names';
import type { Estimate } from '../report';
import type { TrainedBot } from '../trust/fit-bot';
import type { GameRecord } from '../trust/match-job';
import type { Playtest } from '../trust/playtest';
import type { Doubt } from '../trust/trust';
import { shareOf } from './estimates';
import { WIN_RATES } from './limits';
import type { Figures, Findings, Share } from './report';
import { earlierBots, edgeIn } from './skill';
import { witness, witnesses, type Case } from './witnesses';

/** An edge over its own last checkpoint. */
const STILL_LEARNING = 0.2;
const NO_WINS = 0.01;

export const hasDifficulty = ({ sides, isForPoints }: Playtest): boolean => sides === 1 && !isForPoints;

const winRateIn = (games: GameRecord[]): Estimate => shareOf(games, ({ wins }) => wins[0] > 0);

export const difficultyFigures = (playtest: Playtest, mirror: GameRecord[]): Figures =>
  hasDifficulty(playtest)
    ? { win_rate: winRateIn(mirror), random_win_rate: winRateIn(playtest.gamesOf('random')) }
    : {};

/** Commonest first. */
export function lossesIn({ playtest, mirror }: Case): Share[] {
  const lost = hasDifficulty(playtest)
    ? mirror.filter(({ wins, outcome }) => wins[0] === 0 && !outcome.unfinished)
    : [];
  return [...new Set(lost.map(({ outcome }) => outcome.reason))]
    .map((reason) => ({
      label: labelIn(playtest.definition.endings, reason),
      ...shareOf(mirror, ({ wins, outcome }) => wins[0] === 0 && outcome.reason === reason),
    }))
    .sort((a, b) => b.value - a.value);
}

export const isSeldomWon = ({ playtest, mirror }: Case): boolean =>
  hasDifficulty(playtest) && winRateIn(mirror).interval[1] < WIN_RATES.least;

/** That a bot loses shows the game to be too hard only if the bot has learned all that there is to learn. */
export async function doubtDifficulty(subject: Case, bot: TrainedBot): Promise<Doubt[]> {
  if (!isSeldomWon(subject)) return [];
  const { playtest } = subject;
  const doubt = (why: string, next: string, level: Doubt['level'] = 'none'): Doubt[] => [
    { about: 'mastery', level, text: `The trained bot hardly ever wins, but ${why}.`, next },
  ];
  if (playtest.definition.zones.some(({ visibility }) => visibility === 'others'))
    return doubt(
      'players hold cards that only the others see, and bots cannot agree on signals as people do',
      'Judge how hard it is by playing it with people.',
    );
  const earlier = earlierBots(bot.trained).at(-1);
  if (!earlier || (await edgeIn(playtest, bot, earlier)).interval[0] <= STILL_LEARNING) return [];
  const next = 'Train the bot for longer, or review an easier setting and work up from there.';
  // Wins that have begun to come may multiply. With none in sight, the game is at least very hard.
  return winRateIn(subject.mirror).value < NO_WINS
    ? doubt('it was still improving, so practised people may do better', next, 'doubtful')
    : doubt('it was still improving fast, so the game may be too hard or only hard to learn', next);
}

/** Whether the best play nearly always wins, and so does a bot that looks no further than its next move. */
async function isWonUnpractised({ playtest, mirror }: Case): Promise<boolean> {
  if (winRateIn(mirror).interval[0] <= WIN_RATES.most) return false;
  return winRateIn(await witness(playtest, 'baseline')).interval[0] > WIN_RATES.mostUnpractised;
}

export async function judgeDifficulty(subject: Case, found: Findings): Promise<void> {
  const { playtest, mirror, isTrusted } = subject;
  if (!hasDifficulty(playtest)) return;
  const [best, random] = [winRateIn(mirror), winRateIn(playtest.gamesOf('random'))];
  // A bot that wins proves that the game can be won, however badly it plays.
  const rates = `The bots win ${roundedPercent(best.value)} of games, and ${roundedPercent(random.value)} when they play at random.`;
  if (random.interval[0] > WIN_RATES.mostAtRandom || (await isWonUnpractised(subject))) {
    const next = 'Bring the losing endings nearer, or ask more for the win.';
    found.faults.push({ kind: 'too_easy', message: rates, next, path: 'endings' });
  } else if (best.interval[0] > WIN_RATES.most) {
    const text =
      'Once it is mastered it is hardly ever lost, so practised players may want a harder setting.';
    found.notes.push({ about: 'difficulty', tone: 'note', text });
  }
  if (!isTrusted || !isSeldomWon(subject)) return;
  for await (const games of witnesses(playtest)) if (winRateIn(games).interval[0] > WIN_RATES.least) return;
  const commonest = lossesIn(subject).at(0);
  if (!commonest) return;
  const message = `The trained bot wins ${roundedPercent(best.value)} of games. It loses ${roundedPercent(commonest.value)} by “${commonest.label}”.`;
  const next = 'Put that ending further off, or ask less for the win.';
  found.faults.push({ kind: 'too_hard', message, next, path: 'endings' });
}
