// Goals, diff and sweep as the app and the commands run them: after a check that their bots can judge the game.
import { kindOfBot, TRAINED, trainedOf, type BotSpec } from '../../bots/registry';
import type { Definition, Trained } from '../../game/definition';
import type { UnbuiltCard } from '../../game/unbuilt';
import { lineUpsFor, setupsFor, type CompareSettings } from '../compare/line-ups';
import { diff, type DiffReport, type DiffSettings } from '../diff/diff';
import { checkGoals, countsWithGoals, type GoalSettings, type GoalsReport } from '../goals/goals';
import type { Subject } from '../jobs';
import { plural } from '../figures';
import { definitionIn, runnerFor } from '../plan';
import type { Progress, RunFacts } from '../report';
import type { PlaySettings, RunControl } from '../settings';
import { sweep, type SweepReport, type SweepSettings } from '../sweep/sweep';
import { REFIT_SHARE } from '../train/schedule';
import { spareIfNeeded, type TrainedBot } from './fit-bot';
import { Playtest } from './playtest';
import { checkTrust, trustFrom, type Doubt, type Trust } from './trust';
import { trustedBot, type TrustSettings } from './trusted-bot';

export interface TrustedSettings extends Pick<TrustSettings, 'effort'>, Pick<CompareSettings, 'fitsBot'> {
  /** A bot from an earlier study, to start from if the game's own does not fit. */
  spare?: Trained;
  unbuilt?: UnbuiltCard[];
}

export interface Trusted {
  /** A stored report, or one that was cancelled early, lacks it. */
  trust?: Trust;
  /** A bot that was trained for this study. */
  trained?: Trained;
}

type Table = PlaySettings & { players: number };

const withBot = (definition: Definition, bot: TrainedBot): Definition => {
  const { strategies } = definition.bots;
  const own = { ...bot, ...strategies.find(({ id }) => id === TRAINED), trained: bot.trained };
  const others = strategies.filter(({ id }) => id !== TRAINED);
  return { ...definition, bots: { ...definition.bots, strategies: [...others, own] } };
};

/** Where no bot could be trained, the rules are at fault, and Baseline's games show how. */
const withoutTrained = (bots: BotSpec[] | undefined): BotSpec[] | undefined =>
  bots?.map((bot) => (bot === TRAINED ? 'baseline' : bot));

/** The checks that come before one study. */
class Checks<Report extends RunFacts> {
  private readonly trusts: Trust[] = [];
  private trained?: Trained;
  private played = 0;

  /** `unstarted` is the study's report before any game. */
  constructor(
    private readonly subject: Subject,
    private readonly settings: TrustedSettings & CompareSettings,
    private readonly control: RunControl<Report & Trusted>,
    private readonly unstarted: Report,
  ) {}

  private playtestOf(definition: Definition, table: Table, games?: number): Playtest {
    const { subject, settings, control, played: before } = this;
    const own = runnerFor(subject, control.runner);
    const variant = definition === definitionIn(subject) ? undefined : JSON.stringify(definition);
    const onProgress = ({ played, planned }: Progress): void => {
      this.played = before + played;
      const progress = { played: this.played, planned: before + planned };
      control.onProgress?.(progress, () => ({ ...this.unstarted, status: 'running', progress }));
    };
    const { players, options, decks, seed } = table;
    return new Playtest(
      definition,
      { players, options, decks, seed, games, unbuilt: settings.unbuilt },
      {
        runner: { concurrency: own.concurrency, run: (job) => own.run({ ...job, variant }) },
        signal: control.signal,
        onProgress,
      },
    );
  }

  private note({ doubts, brier }: Trust, where: string): void {
    const placed = doubts.map((doubt) =>
      doubt.about === 'cards' ? doubt : { ...doubt, text: where + doubt.text },
    );
    this.trusts.push(trustFrom(placed, brier));
  }

  /** Whoever names a bot is asking about that bot's games, so a doubt withholds nothing. */
  async check(definition: Definition, table: Table, bot: BotSpec, where = ''): Promise<void> {
    // Expert is far too slow to be checked, and plays no worse than Strong.
    const checked = kindOfBot(bot) === 'expert' ? 'strong' : bot;
    const { doubts, brier } = await checkTrust(
      this.playtestOf(definition, table, this.settings.games),
      checked,
    );
    const softened = doubts.map((doubt): Doubt => ({ ...doubt, level: 'doubtful' }));
    // Each study tells of its own stopped games.
    this.note(
      trustFrom(
        softened.filter(({ about }) => about !== 'endings'),
        brier,
      ),
      where,
    );
  }

  async fit(
    definition: Definition,
    table: Table,
    training: TrustSettings = {},
    where = '',
  ): Promise<TrainedBot | undefined> {
    const { effort, spare } = this.settings;
    const from = spareIfNeeded(definition, table, spare);
    const { bot, trust } = await trustedBot(this.playtestOf(definition, table), {
      effort,
      from,
      ...training,
    });
    if (this.trusts.length === 0 && bot?.origin !== 'stored') this.trained = bot?.strategy.trained;
    // Where there is no choice to make, any bot's games are the true ones.
    const doubts = trust.doubts.map((doubt): Doubt =>
      doubt.about === 'luck' ? { ...doubt, level: 'doubtful' } : doubt,
    );
    this.note(trustFrom(doubts, trust.brier), where);
    return bot?.strategy;
  }

  /** Runs the study itself. */
  async before(study: (control: RunControl<Report>) => Promise<Report>): Promise<Report & Trusted> {
    const { control, trusts, trained } = this;
    if (control.signal?.aborted) return this.unstarted;
    const doubts = new Map(trusts.flatMap(({ doubts: found }) => found.map((doubt) => [doubt.text, doubt])));
    const trust = trustFrom([...doubts.values()], trusts.at(0)?.brier);
    const onProgress: RunControl<Report>['onProgress'] = (progress, report) =>
      control.onProgress?.(progress, () => ({ ...report(), trust }));
    return { ...(await study({ ...control, onProgress })), trust, ...(trained && { trained }) };
  }
}

const UNSTARTED = { signal: { aborted: true } };
const needsFit = ({ fitsBot, bots }: TrustedSettings & CompareSettings): boolean =>
  fitsBot === true && bots?.includes(TRAINED) === true;

/** The table and the first bot of a comparison whose base is the first version. */
function mainMatch(versions: Definition[], settings: CompareSettings): [Table[], BotSpec] {
  const tables = setupsFor(versions, settings).map((setup) => ({ ...setup, seed: settings.seed }));
  return [tables, settings.bots?.[0] ?? lineUpsFor(versions, settings)[0].bots[0]];
}

export async function trustedSweep(
  subject: Subject,
  settings: SweepSettings & TrustedSettings,
  control: RunControl<SweepReport & Trusted> = {},
): Promise<SweepReport & Trusted> {
  const base = definitionIn(subject);
  const plain = needsFit(settings) ? { ...settings, bots: withoutTrained(settings.bots) } : settings;
  const checks = new Checks(subject, settings, control, await sweep(subject, plain, UNSTARTED));
  const [[table], first] = mainMatch([base], settings);
  const bot = needsFit(settings) ? await checks.fit(base, table) : await checks.check(base, table, first);
  return checks.before((given) =>
    bot ? sweep({ definition: withBot(base, bot) }, settings, given) : sweep(subject, plain, given),
  );
}

export async function trustedDiff(
  subject: Subject,
  settings: DiffSettings & TrustedSettings,
  control: RunControl<DiffReport & Trusted> = {},
): Promise<DiffReport & Trusted> {
  const { before, after, ownBots } = settings;
  const plain = needsFit(settings) ? { ...settings, bots: withoutTrained(settings.bots) } : settings;
  const checks = new Checks(subject, settings, control, await diff(subject, plain, UNSTARTED));
  const [tables, first] = mainMatch([before, after], settings);
  if (!needsFit(settings)) {
    await checks.check(before, tables[0], first);
    return checks.before((given) => diff(subject, plain, given));
  }
  const earlier = await checks.fit(before, tables[0]);
  const later = ownBots
    ? await checks.fit(after, tables[1], { from: trainedOf(after) }, 'After the change: ')
    : earlier;
  const fitted = earlier &&
    later && { ...settings, before: withBot(before, earlier), after: withBot(after, later) };
  return checks.before((given) => diff(subject, fitted ?? plain, given));
}

export async function trustedGoals(
  subject: Subject,
  settings: GoalSettings & TrustedSettings,
  control: RunControl<GoalsReport & Trusted> = {},
): Promise<GoalsReport & Trusted> {
  const definition = definitionIn(subject);
  const { bot = 'baseline', effort = 1 } = settings;
  const isFitted = needsFit({ ...settings, bots: [bot] });
  const plain = isFitted ? { ...settings, bot: 'baseline' } : settings;
  const checks = new Checks(subject, settings, control, await checkGoals(subject, plain, UNSTARTED));
  const counts = countsWithGoals(definition, settings.goals);
  const isUsual = (players: number): number => Number(players === definition.players.default);
  const botsByCount = new Map<number, TrainedBot>();
  for (const players of counts.toSorted((a, b) => isUsual(b) - isUsual(a))) {
    const [[table]] = mainMatch([definition], { ...settings, players, bots: [bot] });
    const where = counts.length > 1 ? `With ${plural(players, 'player')}: ` : '';
    // A bot that knows the game at one count learns another as quickly as it learns an edit.
    const [known] = [...botsByCount.values()] as (TrainedBot | undefined)[];
    const training = known ? { from: known.trained, effort: effort * REFIT_SHARE } : {};
    const fitted = isFitted
      ? await checks.fit(definition, table, training, where)
      : await checks.check(definition, table, bot, where);
    if (fitted) botsByCount.set(players, fitted);
  }
  return checks.before((given) => checkGoals(subject, { ...plain, botsByCount }, given));
}
