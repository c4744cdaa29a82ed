// The versions that a search has played, and what they have taught it.
import type { BotSpec } from '../../bots/registry';
import { withValues } from '../../game/changes/numbers';
import { compileGame } from '../../game/compile';
import type { Definition } from '../../game/definition';
import type { Draft } from '../../game/draft';
import { untrained } from '../../game/edits/trained';
import { figuresOf, isAboutCards, overshoot, type GoalResult } from '../goals/checks';
import { meansOf, type Figures, type MirrorJob } from '../goals/mirror';
import type { Journal } from './journal';
import { sentencesOf, type Judge, type Player, type VersionEvidence, type Version } from './judge';
import type { Aim, Forecast } from './objective';
import { contrastsOf, screeningPairs, type Contrast } from './screening';
import { fitFigure, type Adaptation, type Observation } from './surrogate';
import { changedIn, costFields, originOf, type Point, type Variable } from './variables';

const SCREENING = { share: 0.07, gamesForEach: 1200, fewest: 3000, most: 40_000 };
const SAMPLE = { share: 0.008, most: 2500 };
const LOOKS = { trial: 2, confirmation: 3 };
/** No version may meet a goal by stalling or by ending in ties. `slack` is how much more often it may do so. */
const GUARDS = [
  { metric: 'unfinished_rate', slack: 0.05, most: 0.4 },
  { metric: 'tie_rate', slack: 0.15, most: 1 },
] as const;

/** A version, played by bots that were adapted to it. */
export interface Trial extends Adaptation {
  /** By player count. */
  readings: Record<number, VersionEvidence>;
  goals: GoalResult[];
  /** Whether it had every look and the check of its bots. */
  isThorough: boolean;
}

export class Versions {
  readonly origin: Point;
  readonly trials: Trial[] = [];
  /** Those that have errors. */
  readonly broken = new Set<string>();
  screenings = 0;
  played = 0;
  private readonly draft: Draft;
  /** Otherwise an audit's search of a card's numbers would be wasted. */
  private readonly variesCardText: boolean;
  private readonly known = new Map<number, { contrasts: Contrast[][]; observations: Observation[] }>();
  private readonly players = new Map<string, Promise<Player>>();

  constructor(
    private readonly definition: Definition,
    draft: Draft,
    private readonly variables: Variable[],
    private readonly judge: Judge,
    private readonly journal: Journal,
  ) {
    this.origin = originOf(variables);
    this.draft = untrained(draft);
    const costs = costFields(draft, definition).map(({ path }) => path);
    this.variesCardText = variables.some(({ path }) => path.startsWith('cards.') && !costs.includes(path));
  }

  /** Null if the version has errors. */
  open(point: Point): Version | null {
    const changes = changedIn(this.variables, point).map((at) => ({
      ...this.variables[at],
      value: point[at],
    }));
    const draft = changes.length === 0 ? this.draft : withValues(this.draft, changes);
    const definition = changes.length === 0 ? this.definition : compileGame(draft).definition;
    if (!definition) this.broken.add(point.join());
    return definition ? { definition, draft: this.variesCardText ? draft : undefined } : null;
  }

  private knownAt(players: number): { contrasts: Contrast[][]; observations: Observation[] } {
    const known = this.known.get(players) ?? { contrasts: [], observations: [] };
    this.known.set(players, known);
    return known;
  }

  /** Bots are trained only when a step that must be played needs them, so replaying a checkpoint trains none. */
  private playerOf({ name, point }: Adaptation, players: number, isChecked = false): Promise<Player> {
    const key = `${name} ${players}`;
    const player =
      this.players.get(key) ?? this.judge.adapt(this.open(point) as Version, players, name, isChecked);
    this.players.set(key, player);
    return player;
  }

  private async botOf(adaptation: Adaptation & { isThorough?: boolean }, players: number): Promise<BotSpec> {
    const { bot } = await this.playerOf(adaptation, players, adaptation.isThorough);
    this.journal.stopIfCancelled();
    return bot;
  }

  private get figureCounts(): number[] {
    return [...new Set(this.judge.aims.filter((aim) => !isAboutCards(aim)).map(({ players }) => players))];
  }

  /** Whether every figure that a goal is about lies inside it, sure or not. */
  isInside(goals: GoalResult[]): boolean {
    const { aims } = this.judge;
    return goals.every(
      ({ checks: [{ value }] }, at) =>
        isAboutCards(aims[at]) || value === null || overshoot(aims[at], value) <= 0,
    );
  }

  /**
   * Adapts fresh bots to a version and plays it on fresh deals. The first must be of the game as it is. Its cards
   * are audited if `mustAudit`, and otherwise only if its figures are inside their goals.
   */
  async test(point: Point, { isThorough = false, mustAudit = false }): Promise<Trial | null> {
    const { judge, journal } = this;
    const version = this.open(point);
    if (!version) return null;
    const name = `trial ${this.trials.length}`;
    const trial: Trial = { name, point, readings: {}, goals: [], isThorough };
    for (const players of judge.counts) {
      if (this.trials.length === 0)
        this.players.set(`${name} ${players}`, Promise.resolve(await judge.prepare(players)));
      const trust = await journal.step(`${name} ${players}: bot`, judge.trainingPrice(players), async () => {
        return (await this.playerOf(trial, players, isThorough)).trust;
      });
      const isTrusted = trust?.level !== 'none';
      const onlyStalls =
        trust?.doubts.every(({ level, about }) => level !== 'none' || about === 'endings') ?? true;
      const isMeasured = isTrusted || (onlyStalls && this.figureCounts.includes(players));
      const looks = isThorough ? LOOKS.confirmation : LOOKS.trial;
      const bot = (): Promise<BotSpec> => this.botOf(trial, players);
      const figures = isMeasured ? await judge.measure(version, players, bot, name, looks) : {};
      trial.readings[players] = { figures, flaws: null, doubts: sentencesOf(trust), isMeasured, isTrusted };
      this.knownAt(players).observations.push({ point, bots: trial, figures });
    }
    if (mustAudit || this.isInside(judge.resultsOf(trial.readings)))
      for (const players of judge.counts.filter((count) => trial.readings[count].isTrusted)) {
        const { flaws, doubts } = await judge.auditCards(
          version,
          players,
          () => this.botOf(trial, players),
          name,
        );
        const reading = trial.readings[players];
        trial.readings[players] = { ...reading, flaws, doubts: [...reading.doubts, ...doubts] };
      }
    trial.goals = judge.resultsOf(trial.readings);
    this.trials.push(trial);
    this.played++;
    return trial;
  }

  /** Plays a version with another's bots, which is cheap. All such samples share their deals. */
  async sample(point: Point, bots: Trial): Promise<void> {
    const { judge } = this;
    const version = this.open(point);
    if (!version) return;
    for (const players of this.figureCounts) {
      const { observations } = this.knownAt(players);
      const figures = await this.journal.step(
        `sample ${observations.length} ${players}`,
        SAMPLE.share,
        async () => {
          const played: Figures = {};
          const range = [0, judge.gamesFor(players, SAMPLE)];
          await judge.play(
            judge.jobsFor(version, players, await this.botOf(bots, players), bots.name, range),
            () => played,
          );
          return played;
        },
      );
      observations.push({ point, bots, figures });
    }
    this.played++;
  }

  hasSeen(point: Point, bots: Trial): boolean {
    const { observations } = this.knownAt(this.figureCounts[0]);
    return observations.some((seen) => seen.bots === bots && seen.point.join() === point.join());
  }

  async screen(centre: Trial, reach: number): Promise<void> {
    const { judge, variables } = this;
    const pairs = screeningPairs(variables, centre.point, reach);
    const name = `screening ${this.screenings++}`;
    const most = Math.min(SCREENING.most, SCREENING.fewest + SCREENING.gamesForEach * variables.length);
    const open = (point: Point): Version | null => this.open(point);
    for (const players of this.figureCounts) {
      const contrasts = await this.journal.step(`${name} ${players}`, SCREENING.share, async () => {
        const bot = await this.botOf(centre, players);
        const each = Math.ceil(judge.gamesFor(players, { ...SCREENING, most }) / pairs.length / 2);
        const played: { point: Point; figures: Figures }[] = [];
        // Each version is compiled while the workers play the one before.
        function* jobs(): Generator<MirrorJob & { row: number }> {
          for (const [at, pair] of pairs.entries()) {
            const opened = pair.flatMap((point) => open(point) ?? []);
            for (const [side, version] of opened.length === 2 ? opened.entries() : []) {
              const row = played.push({ point: pair[side], figures: {} }) - 1;
              for (const job of judge.jobsFor(version, players, bot, `${name} ${at}`, [0, each]))
                yield { ...job, row };
            }
          }
        }
        await judge.play(jobs(), ({ row }) => played[row].figures);
        return contrastsOf(variables, played);
      });
      this.knownAt(players).contrasts.push(contrasts);
    }
    this.played += 2 * pairs.length;
  }

  /** What no goal asks for, and every proposal must keep to. */
  get guards(): Aim[] {
    return this.figureCounts.flatMap((players) => {
      const means = meansOf(this.trials[0].readings[players].figures);
      return GUARDS.flatMap(({ metric, slack, most }) =>
        metric in means && !this.judge.aims.some((aim) => aim.metric === metric)
          ? { metric, players, max: Math.min(most, means[metric] + slack) }
          : [],
      );
    });
  }

  forecastOf(aim: Aim): Forecast {
    const { contrasts, observations } = this.knownAt(aim.players);
    const names = figuresOf(aim, Object.keys(this.trials[0].readings[aim.players].figures));
    const models = names.map((name) => fitFigure(name, this.variables, contrasts, observations));
    return { aim, figuresAt: (point) => models.map((predict) => predict(point)) };
  }
}
