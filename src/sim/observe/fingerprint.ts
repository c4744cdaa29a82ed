import { mixSeed, seedFromText } from '../../engine/chance';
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

  private readonly trackers: number[];
  private readonly zones: number[];

  constructor(
    private readonly observer: Observer,
    { trackers, zones }: CommonIds,
  ) {
    const { definition } = observer;
    this.trackers = trackers.map((id) => definition.trackers.findIndex((tracker) => tracker.id === id));
    this.zones = zones.map((id) => definition.zones.findIndex((zone) => zone.id === id));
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
        this.add(observer.match.inspector.valueOf(tracker, seat));
    }
  }

  addEnd({ reason, winners, scores }: Outcome): void {
    const {
      match: { inspector },
      arena,
      definition,
    } = this.observer;
    for (const part of [seedFromText(reason), winners.length, ...winners, ...scores]) this.add(part);
    for (const cards of this.zones.flatMap((zone) =>
      arena.sides.map((_, seat) => inspector.cardsIn(zone, seat)),
    )) {
      this.add(-1);
      for (const card of cards) this.add(seedFromText(definition.cards[inspector.designOf(card)].id));
    }
  }

  private add(part: number): void {
    this.value = mixSeed(this.value, part);
  }
}
