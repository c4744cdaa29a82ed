import type { Definition } from '../../game/definition';
import type { Goal } from '../../game/records';
import { REVISIONS } from '../plan';
import type { Estimate, Progress, Status } from '../report';
import { checkPlaySettings, type RunControl } from '../settings';
import { combinedError } from '../statistics';
import { spareIfNeeded, type FitBot, type TrainedBot } from '../trust/fit-bot';
import { Playtest, type MatchSize, type PlaytestSettings } from '../trust/playtest';
import { isOneDeal, measureChances, trustFrom, type Doubt, type Trust } from '../trust/trust';
import { trustedBot } from '../trust/trusted-bot';
import type { TrustedSettings } from '../trust/trusted-studies';
import { choiceFigures, judgeVerbs, verbUses } from './choices';
import { difficultyFigures, doubtDifficulty, isSeldomWon, judgeDifficulty, lossesIn } from './difficulty';
import { endingFigures, judgeEndings } from './endings';
import { fairnessFigures, judgeFairness, sharesOfWins } from './fairness';
import { judgeGoals } from './goals';
import { FAULT_KINDS, type FigureId, type Figures, type Findings, type ReviewReport } from './report';
import { climbLadder, countSteps, earlierBots, skillFigures } from './skill';
import { favouritesByPart, judgeTension, tensionFigures } from './tension';
import type { Case } from './witnesses';

export interface ReviewSettings extends PlaytestSettings, Pick<TrustedSettings, 'effort' | 'spare'> {
  /** The designer's own, of which those for this player count are checked. */
  goals?: Goal[];
}

const MIRROR: MatchSize = { games: 2000, work: 130e6 };
const EARLIER_MIRROR: MatchSize = { games: 1000, work: 40e6 };
const UNBOUNDED: FigureId[] = ['skill', 'seat_edge', 'deck_edge', 'decisions'];
const GRAVEST_FIRST = Object.keys(FAULT_KINDS);

/**
 * The bot is itself a fit, and another training would give other figures. How far each has moved since
 * the last checkpoint stands for that error, and widens its interval.
 */
function withTrainingError(figures: Figures, earlier: Figures): Figures {
  const entries = (Object.entries(figures) as [FigureId, Estimate][]).map(([id, { value, interval }]) => {
    const drift = (earlier[id]?.value ?? value) - value;
    const [below, above] = interval.map((end) => combinedError(end - value, drift));
    const low = Math.max(id === 'skill' ? -Infinity : 0, value - below);
    return [id, { value, interval: [low, Math.min(UNBOUNDED.includes(id) ? Infinity : 1, value + above)] }];
  });
  return Object.fromEntries(entries) as Figures;
}

class Review {
  private readonly playtest: Playtest;
  private readonly found: Findings = { faults: [], notes: [] };
  private stage: ReviewReport['stage'] = 'checking';
  private progress: Progress = { played: 0, planned: 0 };
  private trust: Trust = { level: 'none', doubts: [], brier: null };
  private bot: FitBot | null = null;
  private measured: Partial<ReviewReport> = {};

  constructor(
    definition: Definition,
    private readonly settings: ReviewSettings,
    { runner, signal, onProgress }: RunControl<ReviewReport>,
  ) {
    this.playtest = new Playtest(definition, settings, {
      runner,
      signal,
      onProgress: (progress) => onProgress?.((this.progress = progress), () => this.report('running')),
    });
  }

  async run(): Promise<ReviewReport> {
    const { playtest } = this;
    const { effort, spare } = this.settings;
    const from = spareIfNeeded(playtest.definition, playtest.setups[0], spare);
    const { bot, trust } = await trustedBot(playtest, { effort, from }, (isTraining) => {
      this.stage = isTraining ? 'training' : 'checking';
    });
    if (playtest.isCancelled) return this.report('cancelled');
    [this.bot, this.stage] = [bot, 'measuring'];
    const player = bot?.strategy ?? 'random';
    const mirror =
      trust.level === 'none' ? playtest.gamesOf(player) : await playtest.play(player, null, MIRROR);
    const kind = isOneDeal(playtest, mirror) ? 'oneDeal' : 'wholeGame';
    const subject: Case = { playtest, mirror, kind, isTrusted: trust.level !== 'none' };
    const checked = trustFrom(await this.judge(subject, trust.doubts), measureChances(mirror)?.brier);
    const measured = bot && subject.isTrusted ? await this.measure(subject, bot.strategy) : {};
    // Half a review could only mislead, so nothing is told until all is known.
    if (playtest.isCancelled) return this.report('cancelled');
    const figures = endingFigures(mirror, playtest.sides);
    this.measured = { figures, capped: playtest.stopsIn(mirror), isOneDeal: kind === 'oneDeal', ...measured };
    [this.trust, this.stage] = [checked, 'done'];
    return this.report('complete');
  }

  /** Finds the faults. It returns the doubts with any that it met, and a grave one ends the trust in `subject`. */
  private async judge(subject: Case, given: Doubt[]): Promise<Doubt[]> {
    const { found, playtest, bot } = this;
    await judgeEndings(subject, found);
    // Other faults of a game that is not yet built would be those of another game.
    if (given.some(({ about, level }) => about === 'cards' && level === 'none')) return given;
    const doubts = [...given, ...(await judgeFairness(subject, found))];
    if (bot && subject.isTrusted) doubts.push(...(await doubtDifficulty(subject, bot.strategy)));
    subject.isTrusted = trustFrom(doubts).level !== 'none';
    await judgeDifficulty(subject, found);
    const luck = doubts.find(({ about }) => about === 'luck');
    if (luck && (subject.isTrusted || !bot)) {
      const message = bot
        ? 'Skill does not win: no bot does much better than one that plays at random.'
        : luck.text;
      const isUnplayed = subject.mirror.every(({ course }) => course?.moves === 0);
      found.faults.push({
        kind: isUnplayed ? 'decided_early' : 'no_skill',
        message,
        next: luck.next,
        path: luck.path,
      });
    }
    if (!bot || !subject.isTrusted) return doubts;
    judgeTension(subject, found);
    // Betting games offer bad bets on purpose.
    const knowsWorth = doubts.every(({ about }) => about === 'cards') && !playtest.isForPoints;
    if (!isSeldomWon(subject)) await judgeVerbs(subject, knowsWorth ? bot.strategy.trained : null, found);
    await judgeGoals(subject, bot.strategy, this.settings.goals ?? [], found);
    return doubts;
  }

  private async figuresOf(bot: TrainedBot): Promise<Figures> {
    const { playtest } = this;
    const mirror = playtest.gamesOf(bot);
    return {
      ...(await skillFigures(playtest, bot)),
      ...endingFigures(mirror, playtest.sides),
      ...fairnessFigures(playtest, mirror),
      ...tensionFigures(mirror, playtest.sides),
      ...difficultyFigures(playtest, mirror),
      ...(await choiceFigures(playtest, bot.trained, mirror)),
    };
  }

  private async measure(subject: Case, bot: TrainedBot): Promise<Partial<ReviewReport>> {
    const { playtest, mirror } = subject;
    const figures = await this.figuresOf(bot);
    const ladder = await climbLadder(playtest, bot);
    const earlier = earlierBots(bot.trained).at(-1);
    if (earlier) await playtest.play(earlier, null, EARLIER_MIRROR);
    return {
      figures: {
        ...withTrainingError(figures, earlier ? await this.figuresOf(earlier) : {}),
        skill_steps: countSteps(ladder),
      },
      ladder,
      ...sharesOfWins(subject),
      favourites: favouritesByPart(mirror, playtest.sides),
      verbs: verbUses(subject),
      losses: lossesIn(subject),
    };
  }

  private report(status: Status): ReviewReport {
    const { playtest, trust, bot, stage, progress } = this;
    const { played, sides, isForPoints, seed } = playtest;
    const [{ players, options }] = playtest.setups;
    const isDone = status === 'complete';
    const { faults, notes } = isDone ? this.found : { faults: [], notes: [] };
    return {
      trust: trust.level,
      reasons: trust.doubts.map(({ text }) => text),
      brier: trust.brier,
      figures: {},
      faults: faults.toSorted((a, b) => GRAVEST_FIRST.indexOf(a.kind) - GRAVEST_FIRST.indexOf(b.kind)),
      notes,
      doubts: trust.doubts,
      ...{ ladder: [], seats: [], decks: [], favourites: [], verbs: [], losses: [] },
      ...{ players, options, sides, isForPoints, isOneDeal: false, capped: playtest.stopsIn([]) },
      ...this.measured,
      bot: bot && { origin: bot.origin, games: bot.strategy.trained.games },
      ...(bot && bot.origin !== 'stored' && isDone && { trained: bot.strategy.trained }),
      stage,
      status,
      progress: { played, planned: isDone ? played : progress.planned },
      seed,
      revisions: REVISIONS,
    };
  }
}

/** Judges a game by the trained bot's play. The result depends on the settings alone, and not on the number of workers. */
export async function review(
  { definition }: { definition: Definition },
  settings: ReviewSettings = {},
  control: RunControl<ReviewReport> = {},
): Promise<ReviewReport> {
  checkPlaySettings(settings);
  return new Review(definition, settings, control).run();
}
