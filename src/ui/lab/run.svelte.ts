import { SvelteMap } from 'svelte/reactivity';
import { Pace } from '../../lab/pace';
import { messageOf } from '../../sim/errors';
import { studyInBrowser } from '../../workers/browser-thread';
import type { Study, StudyKind, StudyReport } from '../../workers/studies';
import { onGameMoved } from '../game/sessions';
import { formOf } from './play-form.svelte';

/** Long work on one game, which goes on while the designer looks at other screens. `State` is what it has to show. */
export class Run<State extends object> {
  /** It changes if the game becomes the designer's copy meanwhile. */
  gameId: string;
  state: State;
  running = $state(true);
  failure = $state<string>();
  /** Of the study under way, in words. */
  timeLeft = $state<string>();
  #abort = new AbortController();

  constructor(gameId: string, state: State) {
    this.gameId = gameId;
    this.state = $state.raw(state);
  }

  update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
  }

  play<Kind extends StudyKind>(
    study: Study<Kind>,
    onUpdate?: (report: StudyReport<Kind>) => void,
  ): Promise<StudyReport<Kind>> {
    this.#abort = new AbortController();
    this.timeLeft = undefined;
    const pace = new Pace();
    const follow = (report: StudyReport<Kind>): void => {
      this.timeLeft = pace.timeLeft(report.progress, performance.now());
      onUpdate?.(report);
    };
    return studyInBrowser(
      study,
      { signal: this.#abort.signal, onUpdate: follow },
      formOf(this.gameId).workers ?? undefined,
    );
  }

  /** Ends the study under way, which resolves to the figures that it had. */
  cancel(): void {
    this.#abort.abort();
  }
}

const runs = new SvelteMap<string, { gameId: string }>();

onGameMoved((fromId, toId) => {
  for (const [key, run] of [...runs].filter(([, { gameId }]) => gameId === fromId)) {
    runs.delete(key);
    run.gameId = toId;
    runs.set(key.slice(0, -fromId.length) + toId, run);
  }
});

/** The game's latest run of that name, whether or not it has ended. */
export const runOf = <State extends object>(gameId: string, name: string): Run<State> | undefined =>
  runs.get(`${name}/${gameId}`) as Run<State> | undefined;

/** Does nothing while the game's run of that name is under way. */
export function startRun<State extends object>(
  gameId: string,
  name: string,
  state: State,
  work: (run: Run<State>) => Promise<void>,
): void {
  if (runOf(gameId, name)?.running) return;
  const run = new Run(gameId, state);
  runs.set(`${name}/${gameId}`, run);
  Promise.resolve(run)
    .then(work)
    .catch((error: unknown) => (run.failure = messageOf(error)))
    .finally(() => (run.running = false));
}

export const forgetRun = (gameId: string, name: string): void => void runs.delete(`${name}/${gameId}`);
