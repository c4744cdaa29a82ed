import { mixSeed, seedFromText } from '../../engine/chance';
import { designIdOf } from '../../engine/play/describe';
import { cardsIn } from '../../engine/state/lists';
import type { Outcome } from '../arena';
import type { Observer } from './observer';

/** The ids that every version in a comparison has. A new tracker or zone alone is no difference in play. */
export interface CommonIds {
  trackers: string[];
  zones: string[];
}

/** A 32-bit digest of one game, made of ids so that it can be compared between versions. */
export class Fingerprint {
  value = 0;
  private readonly observer: Observer;
  private readonly trackers: number[];
  private readonly places: number[];

  constructor(observer: Observer, { trackers, zones }: CommonIds) {
    const { program, layout } = observer.match.table;
    const seats = observer.arena.sides.map((_, seat) => seat);
    this.observer = observer;
    this.trackers = trackers.map((id) => program.indexOf('trackers', id));
    this.places = zones.flatMap((id) =>
      seats.map((seat) => layout.placeOf(program.indexOf('zones', id), seat)),
    );
  }

  addAction(player: number, action: number): void {
    this.add(player);
    for (const part of Object.values(this.observer.match.describe(action))) {
      this.add(typeof part === 'string' ? seedFromText(part) : Number(part));
    }
  }

  addTrackers(): void {
    const { observer } = this;
    for (const tracker of this.trackers) {
      for (let seat = 0; seat < observer.arena.players; seat++)
        this.add(observer.trackerValue(tracker, seat));
    }
  }

  addEnd({ reason, winners, scores }: Outcome): void {
    const { table } = this.observer.match;
    for (const part of [seedFromText(reason), winners.length, ...winners, ...scores]) this.add(part);
    for (const place of this.places) {
      this.add(-1);
      for (const card of cardsIn(table.memory, place)) this.add(seedFromText(designIdOf(table, card)));
    }
  }

  private add(part: number): void {
    this.value = mixSeed(this.value, part);
  }
}
