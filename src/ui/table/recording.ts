import type { GameState } from '../../engine/contract';
import { versionOf, type Replay } from '../../files/replay';
import { compileGame } from '../../game/compile';
import type { Draft } from '../../game/draft';
import type { Sitting } from '../../store/tables';
import { openTableThread, type TableThread } from '../../workers/table-thread';
import { withLandings } from './log-lines';
import { seatingOf } from './seats';
import { TableGame } from './table-game';
import { Timeline, type Misfit } from './timeline';
import type { Current } from './versions';
import type { Seating } from './wording';

/** A stored game, played again as far as it fits. The table goes on from it; the replay screen only reads it. */
export class Recording {
  readonly sitting: Sitting;
  /** The version that it is played under. */
  readonly draft: Draft;
  readonly game: TableGame;
  readonly seating: Seating;
  readonly timeline: Timeline;
  readonly misfit: Misfit | null;
  /** Of the rules that it is played under here. */
  readonly version: Replay['game'];
  #thread: TableThread | undefined;

  /** Throws if that version of the game has errors, or does not allow the setup. */
  constructor(sitting: Sitting, current: Current) {
    const { replay, draft = current.draft } = sitting;
    const compiled = draft === current.draft ? current.compiled : compileGame(draft);
    const { definition } = compiled;
    if (!definition) throw new Error('That version of the game has errors.');
    this.sitting = sitting;
    this.draft = draft;
    this.timeline = new Timeline(definition, replay.setup, replay.seed, replay.position);
    const { engine, beginning } = this.timeline;
    const opening = replay.position ? engine.init(beginning.setup, replay.seed) : this.timeline.stateAt(0);
    this.game = new TableGame(draft, compiled, definition, opening);
    this.seating = seatingOf(definition, replay.seats);
    this.misfit = this.timeline.follow(replay.actions);
    this.version = versionOf(draft);
  }

  /** As it stands now. */
  get replay(): Replay {
    const { setup, result } = this.timeline.stateAt();
    const { seed, position, seats } = this.sitting.replay;
    return {
      game: this.version,
      setup,
      seed,
      ...(position && { position }),
      seats,
      actions: [...this.timeline.moves],
      result: result.done ? { winners: result.winners, reason: result.reason } : undefined,
    };
  }

  get thread(): TableThread {
    return (this.#thread ??= openTableThread(this.game.definition, this.timeline.beginning.setup));
  }

  /** The state as `viewer` sees it; whole, for null. */
  observe(state: GameState, viewer: number | null): GameState {
    const seen = viewer === null ? state : this.timeline.engine.getObservation(state, viewer);
    const showsTop = (zone: string): boolean =>
      this.game.zones.some(({ id, visibility }) => id === zone && visibility === 'top');
    return { ...seen, history: withLandings(seen.history, showsTop) };
  }

  /** Stops the worker. Another is started if one is needed again. */
  close(): void {
    this.#thread?.close();
    this.#thread = undefined;
  }
}
