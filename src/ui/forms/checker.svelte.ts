import type { Expr } from '../../fx/expr';
import type { Draft } from '../../game/draft';
import type { Problem } from '../../game/problems';
import type { MeasuredPrice, PriceAdvice } from '../../lab/audit/price-estimate';
import type { SampleHand } from '../../lab/quick-check/sample-hand';
import type { TrialGameResult } from '../../lab/quick-check/trial-games';
import { problemsOf } from '../../lab/rule-tests/problems';
import type { RuleTestResult } from '../../lab/rule-tests/run';
import { messageOf } from '../../sim/errors';
import { CheckThread } from '../../workers/check-thread';
import type { Findings } from '../../workers/check.worker';

const PAUSE_BEFORE_TRIALS_MS = 700;
/** No further trial game begins after the first, and one that is still going is stopped after the second. */
const TRIAL_BUDGET_MS = 3000;
const TRIAL_LIMIT_MS = 20_000;

export interface TrialGames {
  results: TrialGameResult[];
  /** Why they were cut short. */
  failure?: string;
}

/** Keeps a draft's problems current, and plays its rule tests and a few games, each on a thread of its own. */
export class Checker {
  findings = $state.raw<Findings>();
  /** Of the latest draft to have been played, which the next edit leaves in view until it is played too. */
  trials = $state.raw<TrialGames>();
  /** As `trials`. */
  ruleTests = $state.raw<RuleTestResult[]>([]);
  stage = $state<'checking' | 'playing' | 'done'>('checking');
  failure = $state<string>();
  private checking: CheckThread | undefined;
  private playing: CheckThread | undefined;
  private isChecking = false;
  private isPlaying = false;
  private latest: Draft | undefined;
  private checked = $state.raw<Draft>({});
  private timer: ReturnType<typeof setTimeout> | undefined;

  readonly problems: Problem[] = $derived.by(() => {
    const met = (this.trials?.results ?? []).flatMap(({ problem }) => problem ?? []);
    const distinct = met.filter(({ path }, index) => met.findIndex((other) => other.path === path) === index);
    return [...(this.findings?.problems ?? []), ...problemsOf(this.checked, this.ruleTests), ...distinct];
  });

  follow(draft: Draft): void {
    this.latest = draft;
    this.stage = 'checking';
    clearTimeout(this.timer);
    if (this.isPlaying) this.stopPlaying();
    if (!this.isChecking) void this.check();
  }

  /** What a formula gives a player who has this hand. Throws if the game has errors. */
  async sample(formula: Expr, hand: SampleHand): Promise<number> {
    const thread = (this.checking ??= new CheckThread());
    if (this.latest) await thread.check(this.latest);
    return thread.call((api) => api.sample(formula, hand));
  }

  /** Of the draft that was last checked. */
  async advisePrice(card: string, measured: MeasuredPrice[]): Promise<PriceAdvice | null> {
    return (await this.checking?.call((api) => api.advisePrice(card, measured))) ?? null;
  }

  stop(): void {
    this.latest = undefined;
    clearTimeout(this.timer);
    this.checking?.stop();
    this.stopPlaying();
  }

  private stopPlaying(why?: string): void {
    this.playing?.stop(why);
    this.playing = undefined;
    this.isPlaying = false;
  }

  private async check(): Promise<void> {
    this.isChecking = true;
    try {
      for (let draft; this.latest && draft !== this.latest;) {
        draft = this.latest;
        this.findings = await (this.checking ??= new CheckThread()).check(draft);
        this.checked = draft;
      }
      this.failure = undefined;
    } catch (error) {
      this.checking = undefined;
      this.failure = messageOf(error);
    }
    this.isChecking = false;
    const draft = this.findings?.playable && !this.failure ? this.latest : undefined;
    this.stage = draft ? 'playing' : 'done';
    if (draft) this.timer = setTimeout(() => void this.play(draft), PAUSE_BEFORE_TRIALS_MS);
    else [this.trials, this.ruleTests] = [undefined, []];
  }

  private async play(draft: Draft): Promise<void> {
    const thread = (this.playing ??= new CheckThread());
    const watchdog = setTimeout(() => this.stopPlaying('a game took too long'), TRIAL_LIMIT_MS);
    const trials: TrialGames = { results: [] };
    this.isPlaying = true;
    try {
      await thread.check(draft);
      const ruleTests = await thread.call((api) => api.ruleTests());
      if (draft === this.latest) this.ruleTests = ruleTests;
      for (const began = Date.now(); Date.now() - began < TRIAL_BUDGET_MS || trials.results.length < 2;) {
        const result = await thread.call((api) => api.trial(trials.results.length));
        if (!result) break;
        trials.results.push(result);
      }
    } catch (error) {
      trials.failure = messageOf(error);
    }
    clearTimeout(watchdog);
    if (thread === this.playing) this.isPlaying = false;
    if (draft !== this.latest) return;
    this.trials = trials;
    this.stage = 'done';
  }
}
