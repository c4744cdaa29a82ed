import { SvelteMap } from 'svelte/reactivity';
import { TRAINED } from '../../bots/registry';
import type { Definition } from '../../game/definition';
import { asObject, updateAt } from '../../game/edits/keys';
import { writeTrained } from '../../game/trained-file';
import type { TrainReport, TrainSettings } from '../../lab/train/train';
import { messageOf } from '../../sim/errors';
import { studyInBrowser } from '../../workers/browser-thread';
import type { Session } from '../game/session.svelte';

export const TRAINED_KEYS = ['bots', 'strategies', TRAINED];

/** One run. It goes on while the designer looks at other screens, and ends as an edit of the game. */
export class Training {
  running = $state(true);
  report = $state.raw<TrainReport>();
  failure = $state<string>();
  /** Cancelled before the first checkpoint, so the game is as it was. */
  keptNothing = $state(false);
  readonly #abort = new AbortController();

  constructor(session: Session, definition: Definition, settings: TrainSettings, workers?: number) {
    const control = { signal: this.#abort.signal, onUpdate: (report: TrainReport) => (this.report = report) };
    studyInBrowser({ kind: 'train', definition, settings }, control, workers)
      .then((report) => this.#keep(session, report, settings.from?.games ?? 0))
      .catch((error: unknown) => (this.failure = messageOf(error)))
      .finally(() => (this.running = false));
  }

  cancel(): void {
    this.#abort.abort();
  }

  #keep(session: Session, report: TrainReport, gamesBefore: number): void {
    const { label, rules, trained } = report.strategy;
    this.report = report;
    this.keptNothing = trained.games === gamesBefore;
    if (this.keptNothing) return;
    // A name, notes or rules that the designer gave it stay.
    session.edit('train the bot', (draft) =>
      updateAt(draft, TRAINED_KEYS, (before) => ({
        label,
        rules,
        ...asObject(before),
        trained: writeTrained(trained),
      })),
    );
  }
}

/** The latest run of each open game. */
export const trainings = new SvelteMap<Session, Training>();
