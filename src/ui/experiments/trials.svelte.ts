import { SvelteMap } from 'svelte/reactivity';
import { comparable, findLeaves } from '../../game/changes/leaves';
import type { Draft } from '../../game/draft';
import { amendExperiment, experimentIn, type Proposal } from '../../game/experiment-log';
import { readRecords, type Experiment } from '../../game/records';
import type { ExperimentReport } from '../../lab/experiment/experiment';
import { lockExperiment, planExperiment } from '../../lab/experiment/plan';
import { isReproduced } from '../../lab/experiment/wording';
import { messageOf } from '../../sim/errors';
import { createVersion } from '../../store/versions';
import { studyInBrowser } from '../../workers/browser-thread';
import type { Session } from '../game/session.svelte';
import { onGameMoved } from '../game/sessions';
import { attempt } from '../widgets/toasts.svelte';

/** One run of a logged experiment. It goes on, and writes its result, while the designer looks elsewhere. */
export class Trial {
  running = $state(true);
  progress = $state.raw<ExperimentReport['progress']>();
  failure = $state<string>();
  /** For a second run, which the log does not keep: whether it gave the logged figures. */
  reproduced = $state<boolean>();
  readonly #abort = new AbortController();

  constructor(session: Session, id: number, workers?: number) {
    this.#run(session, id, workers)
      .catch((error: unknown) => (this.failure = messageOf(error)))
      .finally(() => (this.running = false));
  }

  cancel(): void {
    this.#abort.abort();
  }

  async #run(session: Session, id: number, workers?: number): Promise<void> {
    const { seal } = experimentIn(session.draft, id);
    const settings = planExperiment(session.draft, id);
    const control = {
      signal: this.#abort.signal,
      onUpdate: ({ progress }: ExperimentReport) => (this.progress = progress),
    };
    const { result } = await studyInBrowser(
      { kind: 'experiment', definition: settings.before, settings },
      control,
      workers,
    );
    // The entry may have been undone meanwhile.
    const logged = readRecords(session.draft, 'experiments').find(
      (entry) => entry.id === id && entry.seal === seal,
    );
    if (!result || !logged || session.gone) return;
    if (logged.result) this.reproduced = isReproduced(logged.result, result);
    else
      session.edit(`log the result of experiment ${id}`, (draft) => amendExperiment(draft, id, { result }));
  }
}

const trials = new SvelteMap<string, Trial>();

onGameMoved((fromId, toId) => {
  for (const [key, trial] of [...trials].filter(([key]) => key.startsWith(`${fromId}/`))) {
    trials.delete(key);
    trials.set(toId + key.slice(fromId.length), trial);
  }
});

const keyOf = (session: Session, { id, seal }: Experiment): string => `${session.id}/${id}/${seal}`;

export const trialOf = (session: Session, entry: Experiment): Trial | undefined =>
  trials.get(keyOf(session, entry));

export function runTrial(session: Session, entry: Experiment, workers?: number): void {
  if (!trialOf(session, entry)?.running)
    trials.set(keyOf(session, entry), new Trial(session, entry.id, workers));
}

const isSameVersion = (a: Draft, b: Draft): boolean =>
  findLeaves(comparable(a), comparable(b)).every(({ path }) => path === 'label');

/** Makes the change, logs the locked proposal and starts its run. Whatever the change replaces is kept as a version. */
export async function lockAndRun(
  session: Session,
  pair: { before: Draft; after: Draft },
  proposal: Proposal,
  workers: number | undefined,
  onlocked: () => void,
): Promise<void> {
  const game = session.draft;
  const { draft, experiment } = lockExperiment(game, pair, proposal);
  const { id } = experiment;
  if (!session.edit(`start experiment ${id}`, () => ({ ...draft, label: game.label }))) return;
  runTrial(session, experiment, workers);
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
