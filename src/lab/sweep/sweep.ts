import { nameOfBot } from '../../bots/registry';
import type { NumberField } from '../../game/changes/numbers';
import type { Definition } from '../../game/definition';
import { listMetrics, type MetricInfo } from '../compare/catalog';
import { Comparison } from '../compare/comparison';
import type { CompareSettings } from '../compare/line-ups';
import { measure } from '../compare/measure';
import type { Subject } from '../jobs';
import { definitionIn, REVISIONS } from '../plan';
import type { Capped, Estimate, RunFacts } from '../report';
import type { RunControl } from '../settings';
import { recommend, resolveGoal, type Recommendation, type SweepGoal } from './recommendation';

const DEFAULT_SWEEP_GAMES = 1000;

/** `field` and `versions` come from `planSweep`. */
export interface SweepSettings extends CompareSettings {
  field: NumberField;
  /** The game's present value has no definition of its own. */
  versions: { value: number; definition: Definition | null }[];
  /** Given, the report recommends a value. */
  goal?: SweepGoal;
}

export interface SweepMetric extends MetricInfo {
  /** One for each value; null where it could not be measured. `differs` is from the game as it is. */
  points: ((Estimate & { differs: boolean }) | null)[];
}

export interface SweepReport extends RunFacts {
  field: NumberField;
  values: number[];
  metrics: SweepMetric[];
  /** One for each value. A stored report may lack it. */
  capped?: Capped[];
  /** Only with a goal, and once the run is complete. Null if no value gave the goal's figure. */
  recommendation?: Recommendation | null;
  players: number;
  matchups: { id: string; bots: string[]; games: number }[];
}

/** Plays the game at each value of one number, all on the same seeds and with the same bots. */
export async function sweep(
  subject: Subject,
  settings: SweepSettings,
  control: RunControl<SweepReport> = {},
): Promise<SweepReport> {
  const base = definitionIn(subject);
  const { field, versions } = settings;
  const games = settings.games ?? (settings.bots ? DEFAULT_SWEEP_GAMES : undefined);
  const comparison = new Comparison(
    base,
    versions.map(({ definition }) => definition ?? base),
    { ...settings, games },
  );
  const goal = settings.goal && resolveGoal(settings.goal, listMetrics([base], comparison.lineUps));

  function report(): SweepReport {
    const measured = comparison.contenders.map(
      (contender) => new Map(measure(comparison, contender).map((metric) => [metric.id, metric])),
    );
    const infos = new Map(measured.flatMap((metrics) => [...metrics]));
    const metrics = [...infos.values()].map(({ id, label, group, unit }): SweepMetric => ({
      id,
      label,
      group,
      unit,
      points: measured.map((atValue) => {
        const metric = atValue.get(id);
        if (metric)
          return { value: metric.after, interval: metric.after_interval, differs: metric.significant };
        // A card or an ending that this value never met.
        return atValue.size > 0 && (group === 'cards' || group === 'endings')
          ? { value: 0, interval: [0, 0], differs: false }
          : null;
      }),
    }));
    const { status, progress, seed, lineUps, baseSetup } = comparison;
    const matchups = lineUps.map(({ id, bots, games: planned }) => ({
      id,
      bots: bots.map(nameOfBot),
      games: planned,
    }));
    const swept = {
      field,
      values: versions.map(({ value }) => value),
      metrics,
      capped: comparison.contenders.map(({ stops }) => stops.report()),
    };
    const fewestGames = Math.min(...lineUps.map((lineUp) => lineUp.games));
    return {
      ...swept,
      ...(goal && status === 'complete' && { recommendation: recommend(swept, goal, fewestGames) }),
      players: baseSetup.players,
      matchups,
      status,
      progress,
      seed,
      revisions: REVISIONS,
    };
  }

  await comparison.run(control, () => control.onProgress?.(comparison.progress, report));
  return report();
}
