import type { Setup } from '../../engine/setup';
import { listNumbers } from '../../game/changes/numbers';
import type { Definition, Trained } from '../../game/definition';
import type { Draft } from '../../game/draft';
import { unbuiltCards } from '../../game/unbuilt';
import { count } from '../figures';
import { REVISIONS } from '../plan';
import type { Progress, Status } from '../report';
import { checkPlaySettings, type RunControl } from '../settings';
import { StopCounter, stopSentences } from '../stops';
import { trustedBot } from '../trust/trusted-bot';
import { AuditPlaytest, type TrainedBot } from './audit-playtest';
import { runRounds, startEvidence } from './card-study';
import { mergeCensus, RESTLESS } from './census';
import type { Evidence, Verdict } from './evidence';
import { findFix } from './fixes';
import {
  describeAbsent,
  describeBlindSpots,
  describeWantOfGames,
  doubtWins,
  findingsIn,
  judgeParts,
  listPrices,
} from './judge';
import { judgeEndings, judgeFairness } from './judge-play';
import { judgeVerbs } from './judge-verbs';
import { findDominantStrategy } from './dominant-strategy';
import type { AuditReport, Finding, Fix, Stage } from './report';
import { takeStock } from './stock';

export interface AuditSettings extends Setup {
  /** About the most games to play, training included. By default it suits how long a game takes. */
  games?: number;
  seed?: number;
  /** The game's file. Without it only prices can be mended, since no other number can be tried. */
  draft?: Draft;
  /** A trained bot to play, in place of the game's own. */
  from?: Trained;
}

/** Of a default training. A gift's worth depends little on the bot's last polish. */
const TRAINING_EFFORT = 0.5;
/** The default budget, apart from training, is this much work, within these numbers of games. */
const WORK = 1.5e9;
const FEWEST_GAMES = 1500;
const MOST_GAMES = 40_000;
/** With a smaller budget, even a card that is worth five times its price often goes unnoticed. */
const FEWEST_TO_CLEAR_CARDS = 2400;
/** Each stage's share of the budget, and the most games that it needs. */
const STAGES = {
  exploring: { share: 0.04, most: 120 },
  training: { share: 0.3, most: Infinity },
  checking: { share: 0.03, most: Infinity },
  counting: { share: 0.06, most: 400 },
  fairness: { share: 0.1, most: 4000 },
  trials: { share: 0.5, most: Infinity },
  fixing: { share: 0.03, most: 600 },
};
/** Only so many findings get a search of their own. */
const MOST_SEARCHES = 3;
/** Games for each value that a search tries. */
const FEWEST_FOR_A_FIX = 200;

const UNPREPARED = 'The audit was cancelled before its bots were ready. Run it to the end.';

class Audit {
  stage: Stage = 'exploring';
  readonly playtest: AuditPlaytest;
  private readonly evidence: Evidence;
  private readonly notes: string[] = [];
  private readonly fixes = new Map<string, Fix>();
  private budget: number;
  /** A default training sets its own length, which in a short game is many times the budget. */
  private gamesToTrain = 0;
  private bot: TrainedBot | null = null;
  private unjudged: string[] = [];
  private cautions: string[] = [];
  private strategies: Finding[] = [];

  constructor(
    definition: Definition,
    private readonly settings: AuditSettings,
    { onProgress, ...control }: RunControl<AuditReport>,
  ) {
    const { games, draft } = settings;
    this.budget = games ?? MOST_GAMES;
    const announce = ({ played, planned }: Progress): void => {
      if (this.stage === 'training' && !games) this.gamesToTrain = planned;
      onProgress?.({ played, planned: this.planned }, () => this.report('running'));
    };
    const unbuilt = draft && unbuiltCards(draft, definition);
    const limits = { games: games && this.gamesFor('checking'), unbuilt };
    this.playtest = new AuditPlaytest(
      definition,
      { ...settings, ...limits },
      { ...control, onProgress: announce },
    );
    this.evidence = startEvidence(this.playtest);
    const decks = new Set(this.playtest.setups.flatMap((setup) => setup.decks)).size;
    if (decks > 1) this.notes.push(`The ${decks} decks took turns in every seat.`);
  }

  private get planned(): number {
    const beyondShare = Math.max(0, this.gamesToTrain - this.gamesFor('training'));
    return Math.max(this.playtest.played, Math.round(this.budget + beyondShare));
  }

  private gamesFor(stage: keyof typeof STAGES): number {
    return Math.min(STAGES[stage].most, Math.ceil(this.budget * STAGES[stage].share));
  }

  async explore(): Promise<void> {
    const { playtest, evidence } = this;
    evidence.baseline = await playtest.census('baseline', this.gamesFor('exploring'), 'baseline');
    evidence.restless = await playtest.census(RESTLESS, this.gamesFor('exploring'), RESTLESS);
  }

  async train(): Promise<void> {
    const { from } = this.settings;
    const games = this.settings.games && this.gamesFor('training');
    const { bot, trust } = await trustedBot(this.playtest, { effort: TRAINING_EFFORT, games, from });
    const doubts = trust.doubts.map(({ text, next }) => `${text} ${next}`);
    this.bot = bot?.strategy ?? null;
    if (bot?.origin === 'stored')
      this.notes.push(`${from ? 'The given' : 'The game’s own'} trained bot played.`);
    else if (bot) this.notes.push(`The bots were trained for this audit, on ${count(bot.played)} games.`);
    if (this.playtest.isCancelled) this.unjudged = [UNPREPARED];
    else if (trust.level === 'none') this.unjudged = doubts;
    else this.cautions = doubts;
  }

  async watch(bot: TrainedBot): Promise<void> {
    const { playtest, evidence, settings } = this;
    const mirror = await playtest.census(bot, this.gamesFor('counting'), 'mirror');
    if (playtest.isCancelled) return;
    evidence.mirror = mirror;
    if (!playtest.isForPoints) this.unjudged.unshift(...doubtWins(evidence));
    if (this.unjudged.length > 0) return;
    const affordable = Math.floor((WORK * mirror.games) / Math.max(1, mirror.work));
    const games = Math.min(MOST_GAMES, Math.max(FEWEST_GAMES, affordable));
    this.budget = settings.games ?? games / (STAGES.trials.share + STAGES.fairness.share);
    evidence.stock = takeStock(playtest.definition, mirror);
    const most = mirror.games + this.gamesFor('fairness');
    while (
      !playtest.isCancelled &&
      mirror.games < most &&
      judgeFairness(evidence).some((one) => one.isUnclear)
    ) {
      const more = Math.min(mirror.games, most - mirror.games);
      mergeCensus(mirror, await playtest.census(bot, more, `mirror from ${mirror.games}`, true));
    }
  }

  async tryCards(bot: TrainedBot): Promise<void> {
    const { playtest, evidence } = this;
    await runRounds(playtest, evidence, bot, this.gamesFor('trials'), () => judgeParts(evidence));
    this.cautions.push(...describeBlindSpots(evidence));
    this.strategies = await findDominantStrategy(playtest, bot, evidence);
  }

  async mend(bot: TrainedBot): Promise<void> {
    const { playtest, evidence } = this;
    const { draft } = this.settings;
    const games = Math.max(FEWEST_FOR_A_FIX, this.gamesFor('fixing'));
    const context = draft ? { playtest, evidence, bot, draft, fields: listNumbers(draft), games } : null;
    let searches = 0;
    for (const finding of findingsIn(this.verdicts())) {
      const before = playtest.played;
      const fix = await findFix(finding, evidence, searches < MOST_SEARCHES ? context : null);
      if (playtest.played > before) searches++;
      if (fix) this.fixes.set(`${finding.kind} ${finding.subject}`, fix);
    }
  }

  async run(): Promise<void> {
    const steps: [Stage, (bot: TrainedBot) => Promise<void>][] = [
      ['counting', (bot) => this.watch(bot)],
      ['trials', (bot) => this.tryCards(bot)],
      ['fixing', (bot) => this.mend(bot)],
    ];
    await this.explore();
    if (this.playtest.isCancelled) return;
    this.stage = 'training';
    await this.train();
    for (const [stage, step] of steps) {
      if (this.playtest.isCancelled) return;
      if (!this.bot || (stage !== 'counting' && this.unjudged.length > 0)) break;
      this.stage = stage;
      await step(this.bot);
    }
    if (!this.playtest.isCancelled) this.stage = 'done';
  }

  private verdicts(): Verdict[] {
    const { evidence } = this;
    const endings = judgeEndings(evidence);
    const isBroken = endings.findings?.some(({ kind, severity }) => kind === 'rule_fault' && severity > 0.99);
    if (evidence.mirror.games === 0 || isBroken) return [endings];
    // That a verb can never be taken holds however badly the bots play.
    if (this.unjudged.length > 0) return [endings, { findings: findingsIn(judgeVerbs(evidence)) }];
    return [endings, ...judgeFairness(evidence), ...judgeParts(evidence), { findings: this.strategies }];
  }

  report(status: Status): AuditReport {
    const { evidence, playtest, stage, unjudged } = this;
    const { played, seed, setups } = playtest;
    const verdicts = this.verdicts();
    const isDone = status === 'complete';
    const counter = new StopCounter(playtest.definition);
    for (const { games, stops } of [evidence.baseline, evidence.restless, evidence.mirror])
      counter.add(
        games,
        [...stops.values()].map(({ reason, detail, fault, games, example }) => ({
          reason,
          detail,
          fault,
          games,
          seed: example.seed,
        })),
      );
    const capped = counter.report();
    const limits = unjudged.length > 0 ? ['Seats and cards were not judged.'] : describeAbsent(evidence);
    return {
      findings: findingsIn(verdicts).map((finding) => {
        const fix = this.fixes.get(`${finding.kind} ${finding.subject}`);
        return fix ? { ...finding, fix } : finding;
      }),
      doubts: isDone ? verdicts.flatMap(({ doubts = [] }) => doubts) : [],
      unjudged,
      trust: unjudged.length > 0 ? 'none' : this.cautions.length > 0 ? 'doubtful' : 'sound',
      cautions: this.cautions,
      too_few_games: this.budget < FEWEST_TO_CLEAR_CARDS || describeWantOfGames(evidence).length > 0,
      notes: [
        ...stopSentences(capped, 'Over all the bots').map(({ text }) => text),
        ...this.notes,
        ...(isDone ? limits : []),
      ],
      ...listPrices(evidence),
      capped,
      players: setups[0].players,
      options: setups[0].options,
      stage,
      status,
      progress: { played, planned: isDone ? played : this.planned },
      seed,
      revisions: REVISIONS,
    };
  }
}

/** Ranks a game's problems. The result depends on the settings alone, and not on the number of workers. */
export async function audit(
  { definition }: { definition: Definition },
  settings: AuditSettings = {},
  control: RunControl<AuditReport> = {},
): Promise<AuditReport> {
  checkPlaySettings(settings);
  const run = new Audit(definition, settings, control);
  await run.run();
  return run.report(run.playtest.isCancelled ? 'cancelled' : 'complete');
}
