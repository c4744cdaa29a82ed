import { comparable, findLeaves } from '../../game/changes/leaves';
import type { Draft } from '../../game/draft';
import { amendExperiment, type ExperimentPlan } from '../../game/experiment-log';
import { readRecords, type Experiment } from '../../game/records';
import type { ExperimentReport } from '../../lab/experiment/experiment';
import { lockExperiment, planExperiment } from '../../lab/experiment/plan';
import { isReproduced } from '../../lab/experiment/wording';
import { createVersion } from '../../store/versions';
import type { Session } from '../game/session.svelte';
import { runOf, startRun, type Run } from '../lab/run.svelte';
import { attempt } from '../widgets/toasts.svelte';

interface ExperimentState {
  progress?: ExperimentReport['progress'];
  /** For a second run, which the log does not keep: whether it gave the logged figures. */
  reproduced?: boolean;
}

const runName = ({ id, seal }: Experiment): string => `experiment ${id} ${seal}`;

export const experimentRunOf = (session: Session, entry: Experiment): Run<ExperimentState> | undefined =>
  runOf(session.id, runName(entry));

/** The first result goes into the log. */
export function runExperiment(session: Session, entry: Experiment): void {
  const { id, seal } = entry;
  startRun<ExperimentState>(session.id, runName(entry), {}, async (run) => {
    const settings = planExperiment(session.draft, id);
    const study = { kind: 'experiment', definition: settings.before, settings } as const;
    const { result } = await run.play(study, ({ progress }) => run.update({ progress }));
    // The entry may have been undone meanwhile.
    const logged = readRecords(session.draft, 'experiments').find(
      (other) => other.id === id && other.seal === seal,
    );
    if (!result || !logged || session.gone) return;
    if (logged.result) run.update({ reproduced: isReproduced(logged.result, result) });
    else
      session.edit(`log the result of experiment ${id}`, (draft) => amendExperiment(draft, id, { result }));
  });
}

const isSameVersion = (a: Draft, b: Draft): boolean =>
  findLeaves(comparable(a), comparable(b)).every(({ path }) => path === 'label');

/** Makes the change, logs the locked proposal and starts its run. Whatever the change replaces is kept as a version. */
export async function lockAndRun(
  session: Session,
  pair: { before: Draft; after: Draft },
  proposal: ExperimentPlan,
  onlocked: () => void,
): Promise<void> {
  const game = session.draft;
  const { draft, experiment } = lockExperiment(game, pair, proposal);
  const { id } = experiment;
  if (!session.edit(`start experiment ${id}`, () => ({ ...draft, label: game.label }))) return;
  runExperiment(session, experiment);
  onlocked();
  await attempt(() => keepVersions(session, experiment, game, pair));
}

async function keepVersions(
  session: Session,
  { id, hypothesis }: Experiment,
  game: Draft,
  pair: { before: Draft; after: Draft },
): Promise<void> {
  await session.flush();
  const { label } = session.draft;
  if (!isSameVersion(game, pair.before) && !isSameVersion(game, pair.after)) {
    await createVersion(session.id, `Replaced by experiment ${id}`, '', { ...game, label });
  }
  await createVersion(session.id, `Before experiment ${id}`, hypothesis, {
    ...pair.before,
    label,
  });
}
