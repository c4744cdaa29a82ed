// Plays versions of one game: adapts bots to them, measures their figures and audits their cards.
import { findBotProblem, trainedOf, type BotSpec } from '../../bots/registry';
import { seedFromText } from '../../engine/chance';
import { resolveSetup } from '../../engine/setup';
import type { Definition, Trained } from '../../game/definition';
import type { Draft } from '../../game/draft';
import type { UnbuiltCard } from '../../game/unbuilt';
import { deriveSeed } from '../../sim/batch';
import { runInOrder } from '../../sim/runner';
import { audit } from '../audit/audit';
import {
  cardFindingsOf,
  checkCards,
  checkFigures,
  isAboutCards,
  refuseBadGoals,
  resultOf,
  type GoalResult,
} from '../goals/checks';
import { gamesIn, mergeFigures, mirrorJobs, type Figures, type MirrorJob } from '../goals/mirror';
import type { LabRunner } from '../jobs';
import { runnerFor } from '../plan';
import { checkPlaySettings, DEFAULT_SEED, SettingsError } from '../settings';
import { MIN_GAMES_FOR_VERDICT } from '../statistics';
import { asStrategy, setupsFor } from '../train/train';
import { fitBot, type Control } from '../trust/fit-bot';
import { Playtest } from '../trust/playtest';
import { doubtRules, trustFrom, type Trust } from '../trust/trust';
import { trustedBot } from '../trust/trusted-bot';
import { underpricingOf } from './cards';
import type { Journal } from './journal';
import type { Aim } from './objective';
import type { Flaw, JudgeSettings } from './report';

/** The default budget, in the engine's units of work. */
const WORK = 26e9;
/** What each kind of step costs at one player count, as a share of the budget, and the most games of use to it. */
export const PRICES = { firstTraining: 0.15, adapting: 0.035, checking: 0.005, auditing: 0.09 };
const LOOK = { share: 0.008, most: 2500 };
/** A verdict is sought after so many times a first look's games. */
export const LOOKS = [1, 3, 9];
const PILOT_GAMES = 24;
const TOO_FEW_FOR_CARDS = 'There were too few games to clear the cards. Allow more games.';

export interface Version {
  definition: Definition;
  /** Lets an audit search the numbers on a card. */
  draft?: Draft;
}

export interface Player {
  bot: BotSpec;
  trust: Trust | null;
}

/** What is known of one version at one player count. `flaws` is null unless an audit judged its cards. */
export interface VersionEvidence {
  figures: Figures;
  flaws: Flaw[] | null;
  doubts: string[];
  /** A game that stalls is measured although it is not trusted, since other numbers may end it. */
  isMeasured: boolean;
  isTrusted: boolean;
}

export const sentencesOf = (trust: Trust | null): string[] =>
  trust?.doubts.map(({ text, next }) => `${text} ${next}`) ?? [];

export class Judge {
  readonly aims: Aim[];
  readonly counts: number[];
  /** By player count: the bot from which every adaptation starts, and the work that one game takes. */
  private readonly starts = new Map<number, { from: Trained | null; work: number }>();
  private readonly runner: LabRunner;
  private readonly variants = new WeakMap<Definition, string>();

  constructor(
    private readonly definition: Definition,
    private readonly settings: JudgeSettings & { unbuilt?: UnbuiltCard[] },
    private readonly control: Control,
    private readonly journal: Journal,
  ) {
    const { goals, bot, options, decks } = settings;
    checkPlaySettings(settings);
    refuseBadGoals(goals, definition);
    const problem = bot && findBotProblem(bot, definition.bots.strategies);
    if (problem) throw new SettingsError(problem);
    const { players: usual } = resolveSetup(definition, { players: settings.players, options, decks });
    this.aims = goals.map((goal) => ({ ...goal, players: goal.players ?? usual }));
    this.counts = [...new Set(this.aims.map(({ players }) => players))].sort(
      (a, b) => Number(b === usual) - Number(a === usual),
    );
    this.runner = runnerFor({ definition }, control.runner);
  }

  get isAdapting(): boolean {
    return this.settings.bot === undefined;
  }

  private seedFor(use: string): number {
    return deriveSeed(this.settings.seed ?? DEFAULT_SEED, seedFromText(use));
  }

  private setupFor(players: number, use: string) {
    const { options, decks } = this.settings;
    return { players, options, decks, seed: this.seedFor(use) };
  }

  /** Undefined under a budget of work. */
  private gamesIn(share: number): number | undefined {
    const { games } = this.settings;
    return games && Math.ceil((games * share) / this.counts.length);
  }

  private variantOf(definition: Definition): { variant?: string } {
    if (definition === this.definition) return {};
    if (!this.variants.has(definition)) this.variants.set(definition, JSON.stringify(definition));
    return { variant: this.variants.get(definition) };
  }

  private controlFor(definition: Definition): Control {
    const { concurrency } = this.runner;
    return {
      runner: { concurrency, run: (job) => this.runner.run({ ...this.variantOf(definition), ...job }) },
      signal: this.control.signal,
      onProgress: this.journal.counter(),
    };
  }

  /** The games that this share of the budget buys. */
  gamesFor(players: number, { share, most }: { share: number; most: number }): number {
    const affordable = this.gamesIn(share) ?? (WORK * share) / (this.starts.get(players)?.work ?? 1);
    return Math.ceil(Math.min(most, Math.max(MIN_GAMES_FOR_VERDICT, affordable)));
  }

  trainingPrice(players: number, from = this.starts.get(players)?.from): number {
    if (!this.isAdapting) return PRICES.checking;
    return from?.network && from.players === players ? PRICES.adapting : PRICES.firstTraining;
  }

  /** Makes the bot for the game as it is, which later ones start from, and finds what a game costs. */
  async prepare(players: number): Promise<Player> {
    const { definition, settings } = this;
    const own = trainedOf(definition);
    const { from, work, trust } = await this.journal.step(`prepare ${players}`, 0, async () => {
      const player = await this.adapt({ definition }, players, 'start', true, own);
      const trained = typeof player.bot === 'object' && 'trained' in player.bot ? player.bot.trained : null;
      let spent = 0;
      const pilot = this.jobsFor({ definition }, players, player.bot, 'pilot', [0, PILOT_GAMES]);
      for await (const [, result] of runInOrder(this.runner, pilot, this.control.signal))
        spent += result.kind === 'mirror' ? result.work : 0;
      // The game's own bot is left out of a checkpoint.
      return { from: trained === own ? null : trained, work: 1 + spent / PILOT_GAMES, trust: player.trust };
    });
    const start = from ?? own;
    this.starts.set(players, { from: start, work });
    return { bot: settings.bot ?? (start ? asStrategy(start) : 'baseline'), trust };
  }

  /** A bot for this version, refitted as Train would do it after the edit. A fixed bot is the designer's choice, and is not checked. */
  async adapt(
    { definition }: Version,
    players: number,
    use: string,
    isChecked: boolean,
    from = this.starts.get(players)?.from ?? null,
  ): Promise<Player> {
    const { bot, unbuilt } = this.settings;
    const setup = this.setupFor(players, `bot ${use}`);
    const games = this.gamesIn(this.trainingPrice(players, from));
    const limit = games && Math.max(MIN_GAMES_FOR_VERDICT, games);
    const control = this.controlFor(definition);
    const playtest = new Playtest(definition, { ...setup, unbuilt, games: limit }, control);
    if (bot) return { bot, trust: isChecked ? trustFrom(await doubtRules(playtest)) : null };
    if (isChecked) {
      const { bot: fit, trust } = await trustedBot(playtest, { from, games });
      return { bot: fit?.strategy ?? 'baseline', trust };
    }
    const { strategy } = await fitBot(definition, { ...setup, from, games, needsNetwork: true }, control);
    return { bot: strategy, trust: null };
  }

  /** `deals` names the seed, so that versions can share it. */
  jobsFor(
    { definition }: Version,
    players: number,
    bot: BotSpec,
    deals: string,
    [from, to]: number[],
  ): MirrorJob[] {
    const { seed, ...setup } = this.setupFor(players, `deals ${deals}`);
    const jobs = mirrorJobs({ bot, seed, setups: setupsFor(definition, setup) }, from, to);
    return jobs.map((job) => ({ ...job, ...this.variantOf(definition) }));
  }

  /** Adds each job's games to the figures that `into` gives for it. */
  async play<Sent extends MirrorJob>(jobs: Iterable<Sent>, into: (job: Sent) => Figures): Promise<void> {
    for await (const [job, result] of runInOrder(this.runner, jobs, this.control.signal)) {
      if (result.kind === 'mirror') mergeFigures(into(job), result.figures);
      this.journal.count(job.count);
    }
    this.journal.stopIfCancelled();
  }

  /** Plays on, for at most `looks` looks, while no goal has failed and some goal is unclear. */
  async measure(
    version: Version,
    players: number,
    bot: () => Promise<BotSpec>,
    use: string,
    looks: number,
  ): Promise<Figures> {
    const figures: Figures = {};
    const first = this.gamesFor(players, LOOK);
    const aims = this.aims.filter((aim) => aim.players === players && !isAboutCards(aim));
    for (const times of LOOKS.slice(0, looks)) {
      const range = [gamesIn(figures), first * times];
      const price = (LOOK.share * (range[1] - range[0])) / first;
      const more = await this.journal.step(`${use} ${players}: look ${times}`, price, async () => {
        const played: Figures = {};
        await this.play(this.jobsFor(version, players, await bot(), use, range), () => played);
        return played;
      });
      mergeFigures(figures, more);
      const verdicts = aims.map((aim) => this.check(aim, { figures, flaws: null }).verdict);
      if (verdicts.includes('fail') || !verdicts.includes('unclear')) break;
    }
    return figures;
  }

  /** It plays nothing where no goal asks for an audit. */
  async auditCards(
    version: Version,
    players: number,
    bot: () => Promise<BotSpec>,
    use: string,
  ): Promise<Pick<VersionEvidence, 'flaws' | 'doubts'>> {
    if (!this.aims.some((aim) => aim.players === players && isAboutCards(aim)))
      return { flaws: null, doubts: [] };
    return this.journal.step(`${use} ${players}: audit`, PRICES.auditing, async () => {
      const { definition, draft } = version;
      const playing = await bot();
      const from =
        (typeof playing === 'object' && 'trained' in playing && playing.trained) ||
        this.starts.get(players)?.from;
      const games = this.gamesIn(PRICES.auditing);
      const settings = { ...this.setupFor(players, `audit ${use}`), draft, games, from: from ?? undefined };
      const report = await audit({ definition }, settings, this.controlFor(definition));
      const flaws = cardFindingsOf(report)?.map(({ subject, label, kind, severity, path, fix }): Flaw => {
        const underpricing = underpricingOf(subject, report.cards);
        return {
          card: subject,
          label,
          isStrong: kind === 'overpowered_card',
          severity,
          path,
          underpricing,
          fix,
        };
      });
      const suspicions = report.doubts.flatMap(({ kind, message }) => (kind === 'unsettled' ? message : []));
      const reasons = report.unjudged?.length ? report.unjudged : flaws ? [] : [TOO_FEW_FOR_CARDS];
      return { flaws: flaws ?? null, doubts: [...reasons, ...suspicions] };
    });
  }

  /** The intervals allow for every look that a measurement may take. */
  private check(aim: Aim, { figures, flaws }: Pick<VersionEvidence, 'figures' | 'flaws'>) {
    return isAboutCards(aim)
      ? checkCards(aim, aim.players, flaws)
      : checkFigures(aim, aim.players, figures, 0.05 / LOOKS.length);
  }

  /** `readings` are by player count. */
  resultsOf(readings: Record<number, Pick<VersionEvidence, 'figures' | 'flaws'>>): GoalResult[] {
    return this.aims.map((aim) =>
      resultOf(aim, [this.check(aim, readings[aim.players] ?? { figures: {}, flaws: null })]),
    );
  }
}
