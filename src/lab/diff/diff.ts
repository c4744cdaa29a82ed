import { nameOfBot } from '../../bots/registry';
import type { ResolvedSetup } from '../../engine/setup';
import type { Change } from '../../game/changes';
import type { Definition } from '../../game/definition';
import type { Draft } from '../../game/draft';
import type { CommonIds } from '../../sim/observe/fingerprint';
import type { Sample } from '../../sim/observe/samples';
import { Comparison } from '../compare/comparison';
import type { CompareSettings, LineUp } from '../compare/line-ups';
import { measure, type ComparedMetric } from '../compare/measure';
import type { Subject } from '../jobs';
import { REVISIONS } from '../plan';
import type { Capped, RunFacts } from '../report';
import { checkPlaySettings, type RunControl } from '../settings';

const MOST_EXAMPLES = 3;

export interface DiffSettings extends CompareSettings {
  before: Definition;
  after: Definition;
  /** From `describeChanges`. */
  changes: Change[];
  /** Plays the later version on other seeds. */
  seedAfter?: number;
  /** What each side is, kept with a stored report so that its games can be replayed. */
  sources?: Record<'before' | 'after', { label: string; draft: Draft }>;
}

export interface GameEnd {
  seed: number;
  winners: number[];
  reason: string;
  turns: number;
  actions: unknown[];
}

export interface DiffReport extends RunFacts {
  /** `exercised` is whether any game met the change, or null where that cannot be seen. */
  changes: (Omit<Change, 'witnesses'> & { exercised: boolean | null })[];
  identical_play: boolean;
  metrics: ComparedMetric[];
  /** The paths of the changed rules that no game exercised. */
  unexercised: string[];
  /** Games played under both versions, and those of them that went differently. */
  pairs: number;
  differing: number;
  paired: boolean;
  /** A stored report may lack it. */
  capped?: { before: Capped; after: Capped };
  /** The first seeds that went differently, under each version. */
  examples: { matchup: string; bots: string[]; before: GameEnd; after: GameEnd }[];
  /** Whether the later version was played with the earlier one's bots and score. */
  bots_frozen: boolean;
  /** What those bots' formulas need, and the later version lacks. */
  lost_reference: string | null;
  temperature: number | null;
  matchups: { id: string; bots: string[]; games: number }[];
  setups: { before: ResolvedSetup; after: ResolvedSetup };
}

function commonIds(before: Definition, after: Definition): CommonIds {
  const shared = (section: 'trackers' | 'zones'): string[] =>
    before[section]
      .filter(
        ({ id, scope }) =>
          scope !== 'card' && after[section].some((other) => other.id === id && other.scope === scope),
      )
      .map(({ id }) => id);
  return { trackers: shared('trackers'), zones: shared('zones') };
}

const endOf = ({ seed, turns, outcome: { winners, reason } }: Sample, actions: unknown[]): GameEnd => ({
  seed,
  winners,
  reason,
  turns,
  actions,
});

/** Plays two versions on the same seeds, and says what moved. The subject is only what the workers hold. */
export async function diff(
  _: Subject,
  settings: DiffSettings,
  control: RunControl<DiffReport> = {},
): Promise<DiffReport> {
  const { before, after, changes, seedAfter } = settings;
  checkPlaySettings({ seed: seedAfter });
  const examples: DiffReport['examples'] = [];
  const firstDiffering: [LineUp, Sample, Sample][] = [];
  let [pairs, differing] = [0, 0];
  const comparison: Comparison = new Comparison(before, [after], settings, {
    otherSeed: seedAfter,
    request: { common: commonIds(before, after), witnesses: changes.flatMap(({ witnesses }) => witnesses) },
    onPair(lineUp, earlier, later) {
      pairs++;
      if (earlier.fingerprint === later.fingerprint) return;
      differing++;
      if (earlier.seed === later.seed && firstDiffering.length < MOST_EXAMPLES)
        firstDiffering.push([lineUp, earlier, later]);
    },
  });
  const [contender] = comparison.contenders;

  function report(): DiffReport {
    const { status, seen, seed } = comparison;
    const met = changes.map(({ witnesses, ...change }) => ({
      ...change,
      exercised:
        change.part === 'rules' && witnesses.length > 0
          ? witnesses.some((witness) => seen.has(witness))
          : null,
    }));
    return {
      changes: met,
      identical_play: status === 'complete' && differing === 0,
      metrics: measure(comparison, contender, differing === 0),
      unexercised: met.filter(({ exercised }) => exercised === false).map(({ path }) => path),
      pairs,
      differing,
      paired: (seedAfter ?? seed) === seed,
      capped: { before: comparison.baseStops.report(), after: contender.stops.report() },
      examples: [...examples],
      bots_frozen: !settings.ownBots && !contender.lostReference,
      lost_reference: contender.lostReference ?? null,
      temperature: comparison.temperature,
      matchups: comparison.lineUps.map(({ id, bots }) => ({
        id,
        bots: bots.map(nameOfBot),
        games: contender.ledgers.get(id)?.games ?? 0,
      })),
      setups: { before: comparison.baseSetup, after: contender.setup },
      status,
      progress: comparison.progress,
      seed,
      revisions: REVISIONS,
    };
  }

  await comparison.run(control, () => control.onProgress?.(comparison.progress, report));
  try {
    for (const [lineUp, earlier, later] of comparison.status === 'complete' ? firstDiffering : []) {
      const [was, now] = await Promise.all(
        [true, false].map((ofBase) => comparison.actionsOf(control, lineUp, earlier.game, ofBase)),
      );
      examples.push({
        matchup: lineUp.id,
        bots: earlier.bots,
        before: endOf(earlier, was),
        after: endOf(later, now),
      });
    }
  } catch (error) {
    if (!control.signal?.aborted) throw error;
  }
  return report();
}
