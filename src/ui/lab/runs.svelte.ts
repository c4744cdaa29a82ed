import { SvelteMap } from 'svelte/reactivity';
import type { CompiledGame } from '../../game/compile';
import { hashParts } from '../../game/hash';
import type { Definition } from '../../game/definition';
import { namesOf, type GameNames } from '../../lab/probe/findings';
import { messageOf } from '../../sim/errors';
import { saveReport } from '../../store/reports';
import { studyInBrowser } from '../../workers/browser-thread';
import type { StudyKind, StudyReport, StudySettings } from '../../workers/studies';
import type { OpenGame } from '../game/open-game';
import { onGameMoved } from '../game/sessions';

/** What the list of earlier reports shows. Stored. */
export interface ReportSummary {
  text: string;
  games: number;
  seed: number;
  cancelled: boolean;
}

/** Stored beside the game as it was measured. The report holds its example games. */
export interface ReportBody<Kind extends StudyKind> {
  settings: StudySettings<Kind>;
  names: GameNames;
  report: StudyReport<Kind>;
  seconds: number;
}

export interface RunRequest<Kind extends StudyKind> {
  kind: Kind;
  game: OpenGame;
  /** The open game's; a diff studies another `definition`. */
  compiled: CompiledGame;
  definition: Definition;
  settings: StudySettings<Kind>;
  workers?: number;
  /** One line for the list of earlier reports. */
  summarize: (report: StudyReport<Kind>, names: GameNames) => string;
}

/** One study of one game. It goes on, and is saved, while the designer looks at other screens. */
export class LabRun<Kind extends StudyKind> {
  readonly settings: StudySettings<Kind>;
  readonly names: GameNames;
  readonly draft: OpenGame['draft'];
  /** Where its report goes. It changes if the game becomes the designer's copy meanwhile. */
  gameId: string;
  running = $state(true);
  report = $state.raw<StudyReport<Kind>>();
  failure = $state<string>();
  savedAs = $state<string>();
  readonly #abort = new AbortController();

  constructor(request: RunRequest<Kind>) {
    this.settings = request.settings;
    this.gameId = request.game.id;
    this.draft = request.game.draft;
    this.names = namesOf(request.definition);
    this.#run(request)
      .catch((error: unknown) => (this.failure = messageOf(error)))
      .finally(() => (this.running = false));
  }

  cancel(): void {
    this.#abort.abort();
  }

  async #run(request: RunRequest<Kind>): Promise<void> {
    const { kind, compiled, definition, settings, workers, summarize } = request;
    const started = performance.now();
    const control = {
      signal: this.#abort.signal,
      onUpdate: (report: StudyReport<Kind>) => (this.report = report),
    };
    const report = await studyInBrowser({ kind, definition, settings }, control, workers);
    const { progress, seed, status } = report;
    const cancelled = status === 'cancelled';
    this.report = cancelled && progress.played === 0 ? undefined : report;
    if (progress.played === 0) return;

    const { names } = this;
    const summary: ReportSummary = {
      text: summarize(report, names),
      games: progress.played,
      seed,
      cancelled,
    };
    const body: ReportBody<Kind> = { settings, names, report, seconds: (performance.now() - started) / 1000 };
    const { gameId, draft } = this;
    const hashes = hashParts(draft, compiled);
    this.savedAs = await saveReport({ gameId, kind, hashes, summary, draft, body });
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

export const runOf = <Kind extends StudyKind>(gameId: string, kind: Kind): LabRun<Kind> | undefined =>
  runs.get(`${kind}/${gameId}`) as LabRun<Kind> | undefined;

/** Does nothing while the same study of the same game is under way. */
export function startRun<Kind extends StudyKind>(request: RunRequest<Kind>): void {
  const { game, kind } = request;
  if (!runOf(game.id, kind)?.running) runs.set(`${kind}/${game.id}`, new LabRun(request));
}

export const forgetRun = (gameId: string, kind: StudyKind): void => void runs.delete(`${kind}/${gameId}`);
