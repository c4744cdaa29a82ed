import type { Program } from '../state/program';
import { NOBODY } from '../state/fields';
import type { Counter } from '../state/trackers';
import { keyOf } from './list';

export interface SeenPlace {
  place: number;
  key: number;
  /** Whether the viewer sees all its cards. */
  isOpen: boolean;
  /** Whether everyone does. */
  isPublic: boolean;
  isInPlay: boolean;
  /** A player's pile that is only ever shuffled back in: their holdings say what is in it. */
  isSummarised: boolean;
  /** Whether a card's relations to its cards are worth their cost. */
  isRelated: boolean;
}

export interface SeenTracker {
  word: number;
  key: number;
  /** The word of the viewer's own, for another player's tracker; else 0. */
  ownWord: number;
}

/** The table from one seat, with owners counted from that seat, so that all seats learn as one. */
export class Viewpoint {
  readonly player: number;
  readonly places: SeenPlace[];
  /** By place. */
  readonly placeKeys: Int32Array;
  readonly trackers: SeenTracker[];
  /** By seat, counted from the viewer: the places of what that player owns. */
  readonly holdings: { key: number; places: number[] }[];
  private readonly players: number;

  constructor({ definition, layout, trackers }: Program, player: number) {
    const { zones } = definition;
    this.player = player;
    this.players = layout.players;
    const whose = (owner: number): number | string => (owner === NOBODY ? 'shared' : this.seatOf(owner));
    const fromViewer = (a: number, b: number): number =>
      layout.zoneOf[a] - layout.zoneOf[b] || this.seatOf(layout.ownerOf[a]) - this.seatOf(layout.ownerOf[b]);
    const recycled = new Set(
      zones.flatMap(({ recycle, scope }) => (recycle && scope === 'player' ? recycle.from : [])),
    );
    this.placeKeys = new Int32Array(layout.zoneOf.length);
    this.places = layout.places.toSorted(fromViewer).map((place) => {
      const zone = zones[layout.zoneOf[place]];
      const key = (this.placeKeys[place] = keyOf('place', zone.id, whose(layout.ownerOf[place])));
      const isOpen = (layout.viewersOf[place] & (1 << player)) !== 0;
      const isSummarised = zone.scope === 'player' && recycled.has(zone.id);
      const [isPublic, isInPlay] = [zone.visibility === 'all', zone.in_play];
      return {
        place,
        key,
        isOpen,
        isPublic,
        isInPlay,
        isSummarised,
        isRelated: !zone.out_of_game && !isSummarised,
      };
    });
    const seats = Array.from({ length: layout.players }, (_, seat) => (player + seat) % layout.players);
    const seenOf = (counter: Counter, owner: number): SeenTracker => ({
      word: counter.wordOf(owner, 0),
      key: keyOf('tracker', counter.tracker.id, whose(owner)),
      ownWord: owner === NOBODY || owner === player ? 0 : counter.wordOf(player, 0),
    });
    this.trackers = trackers.flatMap((counter) =>
      (counter.onCards ? [] : counter.perPlayer ? seats : [NOBODY])
        .filter((owner) => counter.isSeenBy(player, owner))
        .map((owner) => seenOf(counter, owner)),
    );
    this.holdings = seats.map((owner, seat) => ({
      key: keyOf('holdings', seat),
      places: layout.places.filter(
        (at) => layout.ownerOf[at] === owner && !zones[layout.zoneOf[at]].out_of_game,
      ),
    }));
  }

  /** How many seats after the viewer a player sits. */
  seatOf(player: number): number {
    return (player - this.player + this.players) % this.players;
  }
}
